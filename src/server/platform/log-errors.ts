import { DrizzleQueryError } from "drizzle-orm";

/** Emails, ID, phone and card numbers, and anything long enough to be a token. */
const PRIVATE = /[^\s"'<(@]{1,64}@[\w.-]+|\d{8,}|[\w-]{24,}/g;
/** A name in snake case is a table's or a constraint's. */
const IDENTIFIER = /^[a-z]+(_[a-z]+){2,}$/;
const DEEPEST_CAUSE = 3;

/** For text that comes from outside the store's code, which may quote what it was given. */
export function withoutSecrets(text: unknown): string {
  return String(text)
    .slice(0, 1000)
    .replace(PRIVATE, (found) => (IDENTIFIER.test(found) ? found : "…"));
}

/** Errors of these SQLSTATE classes, constraints and bad statements, quote names. Others may quote a value. */
function databaseMessage(message: string, code: unknown): string {
  return /^(23|42)/.test(String(code)) ? message : message.replace(/".*"/s, '"…"');
}

/** Only chosen members are kept: a driver's error also carries the query's parameters and the failing row. */
export function describeError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: withoutSecrets(error) };
  if (error instanceof DrizzleQueryError)
    return { ...describeError(error.cause, depth), type: "QueryError", query: error.query };
  const code = "code" in error ? error.code : undefined;
  const message = "severity" in error ? databaseMessage(error.message, code) : error.message;
  return {
    type: error.constructor.name,
    message: withoutSecrets(message),
    code,
    stack: error.stack?.replace(error.message, "").match(/(?<=^ {4}at ).+/gm),
    cause: error.cause && depth < DEEPEST_CAUSE ? describeError(error.cause, depth + 1) : undefined,
  };
}
