import { unescape as decode } from "node:querystring";
import type { MailServer } from "#server/platform/mail/transport.ts";

const base64 = (text: string): string => Buffer.from(text).toString("base64");

function loginOf({ url, auth }: MailServer): { user?: string; pass?: string } {
  if (!url) return { ...auth };
  const { username, password } = new URL(url);
  return { user: decode(username), pass: decode(password) };
}

/** A server's refusal may quote the password, as typed or as SMTP sends it. */
export function hidePassword(text: string, server: MailServer): string {
  const { user, pass } = loginOf(server);
  const forms = pass ? [base64(`\0${user}\0${pass}`), base64(pass), pass] : [];
  return forms.reduce((rest, form) => rest.replaceAll(form, "(password)"), text);
}
