import type { Config } from "#server/platform/config.ts";
import { type MailServer, mailServer } from "#server/platform/mail/transport.ts";
import { errorCode } from "../system/system-errors.ts";
import { counted, type Finding, mend, ok, PATIENCE_MS, unknown } from "./finding.ts";
import { hidePassword } from "./hide-password.ts";
import type { Records } from "./records.ts";

const SCREEN = "/admin/settings/mail";

/** By nodemailer's codes. */
const WHAT_TO_CHECK: Record<string, string> = {
  EAUTH: "the user and the password",
  ETLS: "that the server offers TLS on this port, and the port",
};

async function checkLogin(server: MailServer, { smtpUrl }: Config): Promise<Finding> {
  const { createTransport } = await import("nodemailer");
  const timeouts = {
    dnsTimeout: PATIENCE_MS,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
  };
  try {
    await createTransport({ ...server, ...timeouts }).verify();
    return ok("The mail server lets the store in. No mail was sent.");
  } catch (error) {
    const part = WHAT_TO_CHECK[errorCode(error) ?? ""] ?? "the host, the port and any firewall";
    return mend(
      `The mail server does not let the store in: ${hidePassword((error as Error).message, server)}`,
      `Check ${part}. The account is ${smtpUrl ? "in SMTP_URL, where a password is percent-encoded" : `at ${SCREEN}`}.`,
    );
  }
}

export async function checkMail(config: Config, records: Records | null): Promise<Finding[]> {
  const server = mailServer(config, records?.settings ?? { mailAccount: null });
  if (!server && !records)
    return [unknown("SMTP_URL is not set, and there is no store to read an account from.")];
  const { held = 0, failing = 0, reason = null } = records?.unsentMail ?? {};
  if (!server)
    return [
      mend(
        `No mail server is set up, so nobody gets an order's link or can reset a password.${held > 0 ? ` The store holds ${counted(held, "mail")}.` : ""}`,
        `Enter an SMTP account at ${SCREEN}, or set SMTP_URL and restart.`,
      ),
    ];
  const findings = [await checkLogin(server, config)];
  if (failing > 0)
    findings.push(
      mend(
        `${counted(failing, "mail")} could not leave. The last answer: ${hidePassword(reason ?? "", server)}`,
        `Mend that cause, which is often the sender's address, and send a test from ${SCREEN}: it retries them all.`,
      ),
    );
  if (held > 0)
    findings.push(
      mend(
        `The store still holds ${counted(held, "mail")} from when it had no mail server.`,
        "Start or restart the store.",
      ),
    );
  return findings;
}
