import type { Language } from "#domain/text/language.ts";
import type { Db } from "../database/database.ts";
import { addJob, MAIL_QUEUE } from "../jobs/queue.ts";
import type { Services } from "../services/services.ts";

/** Every text is plain: it is escaped when the mail is written. */
export interface Mail {
  /** One address. */
  to: string;
  language: Language;
  subject: string;
  /** A line break within one is kept. */
  paragraphs: string[];
  /** A button after the paragraphs. Its URL is absolute. */
  action?: { label: string; url: string };
  headers?: Record<string, string>;
  /** What it is about, such as "order:12". See `dropHeldMail` and `dropUnsentMail`. */
  topic?: string;
  /** An ISO instant after which it is not worth sending, as when its link expires. */
  usefulUntil?: string;
}

export interface QueuedMail {
  mail: Mail;
  failures: number;
  /** Of the last failure. */
  reason?: string;
}

/** pg-boss takes only jobs due before this instant, and the embedded engine's clock is coarse. */
const AT_ONCE = new Date(0);

export async function enqueue(tx: Db, queued: QueuedMail, waitSeconds: number): Promise<void> {
  await addJob(tx, MAIL_QUEUE, queued, waitSeconds || AT_ONCE);
}

/** The mail goes out once `tx` commits, and never if it rolls back. */
export async function queueMail(tx: Db, { log }: Services, mail: Mail): Promise<void> {
  await enqueue(tx, { mail, failures: 0 }, 0);
  log.debug("queued a mail");
}
