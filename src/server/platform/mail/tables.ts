import { type SQL, sql } from "drizzle-orm";
import { index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import type { Language } from "#domain/text/language.ts";
import { idColumn, instantColumn } from "../database/columns.ts";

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
  /** Small print under the button, which ends in a link. */
  footer?: { text: string; label: string; url: string };
  headers?: Record<string, string>;
  /** What the mail is about, such as "order:12". See `dropHeldMail` and `dropUnsentMail`. */
  topic?: string;
  /** An ISO instant after which the mail is not worth sending, as when its link expires. */
  usefulUntil?: string;
  /** Someone is waiting for it, so it passes all other mail. */
  isUrgent?: boolean;
}

/**
 * A `dueAt` that has passed even if the machine's clock is set back. An urgent mail's is a second later,
 * which sets it apart in the index from however many others wait.
 */
export function dueAtOnce(isUrgent: SQL): SQL {
  return sql`to_timestamp(case when ${isUrgent} then 1 else 0 end)`;
}

/** Mail that has not left. A row is deleted, never archived: it holds addresses and secret links. */
export const mailQueue = pgTable(
  "mail_queue",
  {
    id: idColumn(),
    mail: jsonb().$type<Mail>().notNull(),
    /** A failure sends a mail to the back of the queue. */
    queuedAt: instantColumn().notNull().defaultNow(),
    /** Null while the mail is held. See `dueAtOnce`. */
    dueAt: instantColumn().default(sql`'epoch'`),
    /** When a process began to send the mail. */
    claimedAt: instantColumn(),
    failures: integer().notNull().default(0),
    /** Of the last failure. */
    reason: text(),
  },
  (table) => [index().on(table.dueAt)],
);
