import { contactMessages } from "../cuba/contact-messages.ts";
import { parseCubanId } from "../cuba/cuban-id.ts";
import type { Localized } from "../text/language.ts";

/** What a browser can tell is wrong without the phone tables. It must never refuse what the API would take. */

type Check = (typed: string) => Localized | false;

const digitsOf = (typed: string): string => typed.normalize("NFKC").replace(/\D/g, "");
/** Shorter than any number, or a Cuban mobile that lacks a digit. */
const isTooShort = (typed: string): boolean => /^(\d{0,5}|5\d{5,6})$/.test(digitsOf(typed));

const email: Check = (typed) => !/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(typed) && contactMessages.email;

const cubanPhone: Check = (typed) =>
  (isTooShort(typed) || (typed.startsWith("+") && !digitsOf(typed).startsWith("53"))) &&
  contactMessages.cubanPhone;

const CHECKS: Record<string, Check> = {
  email,
  beneficiary_email: email,
  phone: (typed) => isTooShort(typed) && contactMessages.anyPhone,
  beneficiary_phone: cubanPhone,
  second_phone: cubanPhone,
  beneficiary_ci: (typed) => {
    const parsed = parseCubanId(typed);
    return "failure" in parsed && contactMessages[parsed.failure];
  },
};

/** By field. An empty field is not judged here. */
export function findTypos(form: Record<string, string>): Record<string, Localized> {
  return Object.fromEntries(
    Object.entries(CHECKS).flatMap(([name, check]) => {
      const typed = form[name]?.trim();
      const typo = typed && check(typed);
      return typo ? [[name, typo]] : [];
    }),
  );
}
