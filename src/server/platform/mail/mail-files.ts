import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { SendMailOptions } from "nodemailer";
import { UNSENT_MAIL_DAYS } from "#domain/store/limits.ts";
import { DAY } from "#domain/time/durations.ts";
import { writeDurably } from "../durable-files.ts";
import { namesIn } from "../folder-names.ts";
import type { Services } from "../services/services.ts";

/** Copies of the mail of a store that has no mail server, for whoever runs it to read. */

export function mailFolder(dataDir: string): string {
  return join(dataDir, "mail");
}

/** Names sort by age. */
const stampOf = (instant: Date): string => instant.toISOString().replaceAll(":", "");
const FILE_NAME = /^\d{4}-\d\d-\d\dT[\d.]+Z-[\da-f-]{36}\.eml$/;

export async function writeMailFile({ config, log, now }: Services, message: SendMailOptions): Promise<void> {
  const { createTransport } = await import("nodemailer");
  const written = await createTransport({ streamTransport: true, buffer: true, newline: "windows" }).sendMail(
    message,
  );
  const file = join(mailFolder(config.dataDir), `${stampOf(now())}-${randomUUID()}.eml`);
  await writeDurably(file, written.message as Buffer);
  log.warn(
    { file },
    "SMTP_URL is not set and no mail account is saved, so a mail was written to a file and not sent",
  );
}

/** The files hold addresses and private links. */
export async function sweepMailFiles({ config, now }: Services): Promise<void> {
  const folder = mailFolder(config.dataDir);
  const oldest = stampOf(new Date(now().getTime() - UNSENT_MAIL_DAYS * DAY));
  for (const name of await namesIn(folder, FILE_NAME))
    if (name < oldest) await rm(join(folder, name), { force: true });
}
