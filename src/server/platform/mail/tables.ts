import { sql } from "drizzle-orm";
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
}

/** Mail that has not left. A row is deleted, never archived: it holds addresses and secret links. */
export const mailQueue = pgTable(
  "mail_queue",
  {
    id: idColumn(),
    mail: jsonb().$type<Mail>().notNull(),
    /** A failure sends a mail to the back of the queue. */
    queuedAt: instantColumn().notNull().defaultNow(),
    /** Null while the mail is held. The default is due even after the machine's clock is set back. */
    dueAt: instantColumn().default(sql`'epoch'`),
    /** When a process began to send the mail. */
    claimedAt: instantColumn(),
    failures: integer().notNull().default(0),
    /** Of the last failure. */
    reason: text(),
  },
  (table) => [index().on(table.dueAt)],
);
