import { DrizzleQueryError } from "drizzle-orm";
import { OperatorError } from "./operator-error.ts";

/** Something that the store depends on does not answer. The same request may work in a moment. */
export class Outage extends OperatorError {}

/** PostgreSQL's codes for a broken connection or a shutdown, and the system's for a broken socket. */
const LOST_CODE = /^(08|57P0[1-3]|ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH)/;
/** The driver's own errors have no code. */
const LOST_MESSAGE = /^Connection terminated|is not queryable$/;

export function isOutage(error: unknown): boolean {
  if (!(error instanceof DrizzleQueryError)) return error instanceof Outage;
  const cause: NodeJS.ErrnoException | undefined = error.cause;
  return (
    cause instanceof Outage || LOST_CODE.test(cause?.code ?? "") || LOST_MESSAGE.test(cause?.message ?? "")
  );
}

export function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? rootCause(error.cause) : error.message;
}
