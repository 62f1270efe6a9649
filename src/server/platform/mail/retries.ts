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

const BLAMES_THE_STORE = /\b5\.7\.\d|\b5\.1\.[78]\b|sender|relay|authenticat/i;
const NO_SUCH_MAILBOX =
  /\b5\.1\.(1|2|3|6|10)\b|no such (user|mailbox|recipient)|(user|mailbox|recipient) (unknown|not found|does not exist)|unknown (user|mailbox|recipient)/i;

/**
 * Only when the server says so. Servers also refuse a sender at this step, often with a bare 550,
 * and that fault is in the store's settings, which can be mended.
 */
function isRecipientRefused({ command, responseCode = 0, response = "" }: SendError): boolean {
  const words = response.replace(/\S+@\S+/g, "");
  return (
    command === "RCPT TO" &&
    responseCode >= 550 &&
    NO_SUCH_MAILBOX.test(words) &&
    !BLAMES_THE_STORE.test(words)
  );
}

/** How long to wait after a mail's nth failure. Null when it should be given up. */
export function secondsUntilRetry(failures: number, error: SendError): number | null {
  if (failures > MAX_FAILURES || isRecipientRefused(error)) return null;
  return Math.min(FIRST_WAIT_SECONDS * 2 ** (failures - 1), LONGEST_WAIT_SECONDS);
}
