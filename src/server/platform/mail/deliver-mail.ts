import type { Services } from "../../services.ts";
import { storeSettings } from "../../settings/tables.ts";
import { onlyRow } from "../database/database.ts";
import { MAIL_QUEUE, queueOn } from "../jobs/queue.ts";
import { compose } from "./compose.ts";
import { enqueue, type QueuedMail } from "./queue-mail.ts";
import { transmit } from "./transport.ts";

async function settle(services: Services, id: string, { mail, failures }: QueuedMail): Promise<void> {
  const { db, config } = services;
  const sent = await transmit(
    services,
    compose(mail, onlyRow(await db.select().from(storeSettings)), config),
  ).then(
    () => true,
    (err) => {
      services.log.error({ err }, "could not send a mail");
      return false;
    },
  );
  await db.transaction(async (tx) => {
    await (await queueOn(tx)).deleteJob(MAIL_QUEUE, id);
    if (!sent) await enqueue(tx, { mail, failures: failures + 1 }, 60);
  });
}

/** Sends every mail that is due. */
export async function deliverMail(services: Services, stopping?: AbortSignal): Promise<void> {
  const queue = await queueOn(services.db);
  while (!stopping?.aborted) {
    const [job] = await queue.fetch<QueuedMail>(MAIL_QUEUE);
    if (!job) return;
    await settle(services, job.id, job.data);
  }
}
