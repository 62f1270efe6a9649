const FIRST_WAIT_SECONDS = 30;
/** Capped, so that mail leaves soon after a long blackout ends. */
const LONGEST_WAIT_SECONDS = 30 * 60;
/** Just over three days of waits. Time with the store switched off does not count. */
const MAX_FAILURES = 150;

/** What nodemailer adds to an error. */
export interface SendError extends Error {
  command?: string;
  responseCode?: number;
  response?: string;
}

/** Codes below 550, and 5.7.x, blame the store's settings or standing, which can be mended, and not the address. */
function isRecipientRefused({ command, responseCode = 0, response = "" }: SendError): boolean {
  return command === "RCPT TO" && responseCode >= 550 && !/\b5\.7\.\d/.test(response);
}

/** How long to wait after a mail's nth failure. Null when it should be given up. */
export function secondsUntilRetry(failures: number, error: SendError): number | null {
  if (failures > MAX_FAILURES || isRecipientRefused(error)) return null;
  return Math.min(FIRST_WAIT_SECONDS * 2 ** (failures - 1), LONGEST_WAIT_SECONDS);
}
