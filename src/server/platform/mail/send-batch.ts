import { UNSENT_MAIL_DAYS } from "#domain/store/limits.ts";
import { DAY } from "#domain/time/durations.ts";
import type { Services } from "../services/services.ts";
import type { Claimed, Outcome } from "./claims.ts";
import { compose } from "./compose.ts";
import type { Outgoing, Outlet } from "./outlet.ts";
import { type SendError, secondsUntilRetry } from "./retries.ts";
import type { Sender } from "./sender.ts";
import type { Results } from "./smtp-worker.ts";
import { sendsMail } from "./transport.ts";

/** No mail is begun later than this after its batch, so that a slow server leaves little to a kill or an erasure. */
const BATCH_MILLISECONDS = 2000;

function afterFailure({ log }: Services, { mail, failures }: Claimed, error: SendError): Outcome {
  const wait = secondsUntilRetry(failures + 1, error);
  // PostgreSQL stores no NUL, and one in a server's answer would fail the whole batch.
  const reason = `${error.name}: ${error.message}`.replaceAll(mail.to, "(recipient)").replaceAll("\0", "");
  if (wait === null) {
    log.error({ reason }, "gave up sending a mail");
    return { kind: "done" };
  }
  log.warn({ reason, retryInSeconds: wait }, "could not send a mail");
  return { kind: "failed", wait, reason };
}

async function sendInTime(outlet: Outlet, batch: Outgoing[], stopping?: AbortSignal): Promise<Results> {
  const cutOff = new AbortController();
  const cut = (): void => cutOff.abort();
  const timer = setTimeout(cut, BATCH_MILLISECONDS);
  stopping?.addEventListener("abort", cut);
  if (stopping?.aborted) cut();
  try {
    return await outlet.send(batch, cutOff.signal);
  } finally {
    clearTimeout(timer);
    stopping?.removeEventListener("abort", cut);
  }
}

/** The outcomes, by id, of the mails that there was time to try. */
export async function sendBatch(
  services: Services,
  sender: Sender,
  outlet: Outlet,
  batch: Claimed[],
  stopping?: AbortSignal,
): Promise<Map<number, Outcome>> {
  const { config } = services;
  const date = services.now();
  const outcomes = new Map<number, Outcome>();
  const outgoing: Outgoing[] = [];
  for (const claimed of batch) {
    const { id, mail } = claimed;
    try {
      if (mail.usefulUntil && new Date(mail.usefulUntil) < date) outcomes.set(id, { kind: "done" });
      else outgoing.push({ id, mail, message: { ...compose(mail, sender, config), date } });
    } catch (error) {
      outcomes.set(id, afterFailure(services, claimed, error as SendError));
    }
  }
  const results = await sendInTime(outlet, outgoing, stopping);
  const usefulUntil = new Date(date.getTime() + UNSENT_MAIL_DAYS * DAY).toISOString();
  const afterSuccess: Outcome = sendsMail(config, sender) ? { kind: "done" } : { kind: "held", usefulUntil };
  for (const claimed of batch) {
    const error = results.get(claimed.id);
    if (error !== undefined)
      outcomes.set(claimed.id, error ? afterFailure(services, claimed, error) : afterSuccess);
  }
  return outcomes;
}
