/** The system's codes for a full disk and a spent quota, and PostgreSQL's for either. */
const CODES = ["ENOSPC", "EDQUOT", "53100"];

/** Whether a file or a query failed for lack of room. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return CODES.includes((error as NodeJS.ErrnoException).code ?? "") || isDiskFull(error.cause);
}

export function diskFullError(message: string): Error {
  return Object.assign(new Error(message), { code: "ENOSPC" });
}
