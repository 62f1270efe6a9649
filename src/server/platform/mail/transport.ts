import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { SendMailOptions } from "nodemailer";
import type { Services } from "../../services.ts";
import { writeDurably } from "../durable-files.ts";

const TIMEOUTS = {
  dnsTimeout: 15_000,
  connectionTimeout: 15_000,
  greetingTimeout: 15_000,
  socketTimeout: 30_000,
};

export function mailFolder(dataDir: string): string {
  return join(dataDir, "mail");
}

/** Hands the message to the SMTP server or, without one, to a file. */
export async function transmit({ config, log, now }: Services, message: SendMailOptions): Promise<void> {
  const { createTransport } = await import("nodemailer");
  const dated = { ...message, date: now() };
  if (config.smtpUrl) {
    await createTransport({ url: config.smtpUrl, ...TIMEOUTS }).sendMail(dated);
    return;
  }
  const written = await createTransport({ streamTransport: true, buffer: true, newline: "windows" }).sendMail(
    dated,
  );
  const file = join(
    mailFolder(config.dataDir),
    `${dated.date.toISOString().replaceAll(":", "")}-${randomUUID()}.eml`,
  );
  await writeDurably(file, written.message as Buffer);
  log.warn({ file }, "SMTP_URL is not set, so a mail was written to a file and not sent");
}
