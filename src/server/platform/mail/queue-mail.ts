import type { Db } from "../database/database.ts";
import { prepared, slot } from "../database/prepared.ts";
import type { Services } from "../services/services.ts";
import { dueAtOnce, type Mail, mailQueue } from "./tables.ts";

export type { Mail };

const insertMail = prepared((db) =>
  db.insert(mailQueue).values({ mail: slot("mail"), dueAt: dueAtOnce(slot("isUrgent")) }),
);

/** The mail goes out once `tx` commits, and never if `tx` rolls back. */
export async function queueMail(tx: Db, { log }: Services, mail: Mail): Promise<void> {
  await insertMail(tx, { mail, isUrgent: mail.isUrgent ?? false });
  log.debug("queued a mail");
}
