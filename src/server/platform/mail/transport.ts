import type { SendMailOptions } from "nodemailer";
import type SMTPTransport from "nodemailer/lib/smtp-transport/index.js";
import type { Config } from "../config.ts";
import type { Sender } from "./sender.ts";

export type MailServer = SMTPTransport.Options;

export const TIMEOUTS: MailServer = {
  dnsTimeout: 15_000,
  connectionTimeout: 15_000,
  greetingTimeout: 15_000,
  socketTimeout: 30_000,
};
const TLS_FROM_THE_START_PORT = 465;
/** Providers allow an account as few as three connections, and urgent mail needs one. */
const CONNECTIONS = { remote: 2, local: 4 };

const isThisMachine = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host);

/** Where mail is handed over, or null until one is set up. A password crosses the network only encrypted, unless told otherwise. */
export function mailServer(
  { smtpUrl }: Config,
  { mailAccount }: Pick<Sender, "mailAccount">,
): MailServer | null {
  if (smtpUrl) {
    const { password, hostname, searchParams } = new URL(smtpUrl);
    const requireTLS = password !== "" && !isThisMachine(hostname);
    return { url: smtpUrl, ...(!searchParams.has("requireTLS") && { requireTLS }) };
  }
  if (!mailAccount) return null;
  const { host, port, user, password, allowsPlainText } = mailAccount;
  return {
    host,
    port,
    secure: port === TLS_FROM_THE_START_PORT,
    requireTLS: !allowsPlainText && !isThisMachine(host),
    auth: user ? { user, pass: password ?? "" } : undefined,
  };
}

/** How many connections a backlog may take. */
export function connectionsTo({ url, host = "" }: MailServer): number {
  const address = url ? new URL(url) : null;
  const asked = Math.floor(Number(address?.searchParams.get("maxConnections")));
  if (asked >= 1) return asked;
  return isThisMachine(address?.hostname ?? host) ? CONNECTIONS.local : CONNECTIONS.remote;
}

/** Whether a screen may say that a mail is sent. A demo's mail is as made up as its orders. */
export function sendsMail(config: Config, sender: Sender): boolean {
  return sender.isDemo || mailServer(config, sender) !== null;
}

export async function transmit(server: MailServer, message: SendMailOptions): Promise<void> {
  const { createTransport } = await import("nodemailer");
  await createTransport({ ...TIMEOUTS, ...server }).sendMail(message);
}
