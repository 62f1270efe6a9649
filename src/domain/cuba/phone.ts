import { parsePhoneNumberFromString } from "libphonenumber-js/max";

export interface Phone {
  /** E.164, such as +5351234567. */
  number: string;
  isCuban: boolean;
}

/** What people dial before a country code: 00 in most places, 011 in North America, 119 in Cuba. */
const EXIT_PREFIX = /^(00|011|119)(?=\d{8,})/;
/** (305) 555-0123 or 305-555-0123. Ten bare digits could be from many countries, so they need a code. */
const NORTH_AMERICAN_SHAPE = /^(\(\d{3}\)\s*|\d{3}[-.])\d{3}[-.\s]?\d{4}$/;

/** Reads a phone as people type or paste it. A number with no country code is taken as Cuban first. */
export function parsePhone(typed: string): Phone | null {
  // A number copied from WhatsApp comes wrapped in invisible direction marks.
  const text = typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Pd}/gu, "-")
    .trim();
  if (!/^[\d\s()+./-]+$/.test(text)) return null;

  for (const candidate of readings(text)) {
    const parsed = parsePhoneNumberFromString(candidate, "CU");
    if (parsed?.isValid()) return { number: parsed.number, isCuban: parsed.country === "CU" };
  }
  return null;
}

function readings(text: string): string[] {
  const digits = text.replace(/\D/g, "");
  if (/^\(?\+/.test(text)) return [`+${digits}`];
  if (EXIT_PREFIX.test(digits)) return [digits.replace(EXIT_PREFIX, "+")];
  if (NORTH_AMERICAN_SHAPE.test(text)) return [`+1${digits}`, digits];
  return digits.length > 10 ? [digits, `+${digits}`] : [digits];
}

export function formatPhone(number: string): string {
  return parsePhoneNumberFromString(number)?.formatInternational() ?? number;
}

/** Whether WhatsApp may reach it. In North America, a mobile's number cannot be told from a landline's. */
export function isMobile(number: string): boolean {
  const type = parsePhoneNumberFromString(number, "CU")?.getType();
  return type === "MOBILE" || type === "FIXED_LINE_OR_MOBILE";
}
