import { isDeepStrictEqual } from "node:util";
import type { MailAccountInput, MailSettings } from "#contract/admin/mail.ts";
import { STAND_IN_OWNER } from "#domain/store/team.ts";
import type { Localized } from "#domain/text/language.ts";
import { requireEmail } from "#server/people/accounts/access.ts";
import { logChange, type TeamAuthor } from "#server/people/change-log/record.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion, versionOf } from "#server/platform/http/versions.ts";
import { compose } from "#server/platform/mail/compose.ts";
import type { MailAccount } from "#server/platform/mail/sender.ts";
import { mailServer, transmit } from "#server/platform/mail/transport.ts";
import { countUnsentMail, retryMailNow } from "#server/platform/mail/unsent-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { SettingsRow } from "../settings/tables.ts";
import { mailMessages, testFailure } from "./messages.ts";
import { loadSettings, lockSettings, updateSettings } from "./row.ts";

export async function readMailSettings({ db, config }: Services): Promise<MailSettings> {
  const { mailAccount } = await loadSettings(db);
  const account = mailAccount && {
    host: mailAccount.host,
    port: mailAccount.port,
    user: mailAccount.user,
    has_password: mailAccount.password !== null,
    from: mailAccount.from,
    allows_plain_text: mailAccount.allowsPlainText,
  };
  const { held, failing, reason } = await countUnsentMail(db);
  return {
    is_from_environment: Boolean(config.smtpUrl),
    account,
    held,
    failing,
    failure: reason,
    version: versionOf(account),
  };
}

async function sendTest(
  { config, now }: Services,
  { user }: TeamAuthor,
  settings: SettingsRow,
): Promise<void> {
  const server = mailServer(config, settings);
  if (!server) throw new Refusal(409, mailMessages.notSetUp);
  const { language, email } = requireEmail(user);
  const texts = {
    language,
    subject: mailMessages.testSubject[language],
    paragraphs: [mailMessages.testText[language]],
  };
  const message = compose({ to: email, ...texts }, settings, config);
  // The stand-in owner has no mailbox, so the test goes to the sender's.
  const to = email === STAND_IN_OWNER ? message.from : message.to;
  await transmit(server, { ...message, to, date: now() }).catch((error: Error) => {
    throw new Refusal(422, testFailure(error));
  });
}

export async function testMail(services: Services, author: TeamAuthor): Promise<void> {
  await sendTest(services, author, await loadSettings(services.db));
  await retryMailNow(services.db);
}

function toAccount(input: MailAccountInput, saved: MailAccount | null): MailAccount {
  const { host, port, user = null, from, allows_plain_text: allowsPlainText } = input;
  // Otherwise another server would be a way to read the saved password.
  const isSameWay = saved?.host === host && saved.port === port && saved.allowsPlainText === allowsPlainText;
  const password = user && (input.password ?? (isSameWay ? saved.password : null));
  if (user && !password) throw fieldRefusal("password", mailMessages.passwordNeeded);
  return { host, port, user, password, from, allowsPlainText };
}

function store(
  { db }: Services,
  author: TeamAuthor,
  mailAccount: MailAccount | null,
  summary: Localized,
): Promise<void> {
  return db.transaction(async (tx) => {
    const before = await lockSettings(tx);
    if (isDeepStrictEqual(before.mailAccount, mailAccount)) return;
    await updateSettings(tx, { mailAccount });
    await logChange(tx, author, { area: "settings", summary });
  });
}

/** Only an account that has just sent a mail is saved, so the store never says that it sends mail on a guess. */
export async function saveMailAccount(
  services: Services,
  author: TeamAuthor,
  input: MailAccountInput,
): Promise<void> {
  if (services.config.smtpUrl) throw new Refusal(409, mailMessages.fromEnvironment);
  requireVersion(input.version, await readMailSettings(services));
  const settings = await loadSettings(services.db);
  const mailAccount = toAccount(input, settings.mailAccount);
  await sendTest(services, author, { ...settings, mailAccount });
  await store(services, author, mailAccount, mailMessages.saved);
  await retryMailNow(services.db);
}

export function removeMailAccount(services: Services, author: TeamAuthor): Promise<void> {
  return store(services, author, null, mailMessages.removed);
}
