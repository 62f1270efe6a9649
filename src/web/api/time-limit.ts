/** A connection that hangs must end in an error that the shopper can act on. */
const CALL_TIMEOUT = 45_000;

/** Chrome 95 has no `AbortSignal.timeout`. */
export function timeLimit(milliseconds: number = CALL_TIMEOUT): AbortSignal {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), milliseconds);
  return timeout.signal;
}
