import { isNotNull } from "drizzle-orm";
import type { TelegramSettings } from "#contract/admin/telegram.ts";
import type { Language } from "#domain/text/language.ts";
import { logChange, type TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { loadSettings, lockSettings, updateSettings } from "#server/terms/settings/row.ts";
import { getMe } from "./bot-api.ts";
import { countAlerts, dropChats, findChat, noteOutcome, UNTROUBLED, writeTo } from "./chats.ts";
import { awaitLink } from "./linking.ts";
import { PROBLEM_TEXTS, telegramChanges, telegramMessages } from "./messages.ts";
import { telegramChats } from "./tables.ts";

/** What an owner does in the settings. */

export async function readTelegram(
  db: Db,
  { user, at }: TeamAuthor,
  language: Language,
): Promise<TelegramSettings> {
  const bot = (await loadSettings(db)).telegramBot?.username ?? null;
  const found = await findChat(db, user.id);
  const chat = found?.codeExpiresAt && found.codeExpiresAt <= at ? undefined : found;
  const linkBy = (parameter: string): string => `https://t.me/${bot}?${parameter}=${chat?.code}`;
  return {
    bot,
    chat: chat?.title ?? null,
    links: chat?.code ? { private: linkBy("start"), group: linkBy("startgroup") } : null,
    problem: chat?.problem ? { code: chat.problem, text: PROBLEM_TEXTS[chat.problem][language] } : null,
    waiting: await countAlerts(db, user.id),
  };
}

/** A token starts with its bot's id, which stays when the token is replaced. */
const botIdOf = (token: string | undefined): string | undefined => token?.split(":")[0];

export async function saveBot(services: Services, author: TeamAuthor, token: string): Promise<void> {
  const answer = await getMe(services, token);
  if ("problem" in answer) throw fieldRefusal("token", PROBLEM_TEXTS[answer.problem]);
  const { username } = answer.result;
  await services.db.transaction(async (tx) => {
    const before = (await lockSettings(tx)).telegramBot;
    if (before?.token !== token) {
      // A bot can write only to those who have started it.
      if (botIdOf(before?.token) !== botIdOf(token)) await dropChats(tx);
      await tx.update(telegramChats).set(UNTROUBLED).where(isNotNull(telegramChats.problem));
      await updateSettings(tx, { telegramBot: { token, username } });
      await logChange(tx, author, { area: "settings", summary: telegramChanges.botSaved(username) });
    }
    await awaitLink(tx, author);
  });
}

export async function removeBot(tx: Db, author: TeamAuthor): Promise<void> {
  if (!(await lockSettings(tx)).telegramBot) return;
  await dropChats(tx);
  await updateSettings(tx, { telegramBot: null });
  await logChange(tx, author, { area: "settings", summary: telegramChanges.botRemoved });
}

export async function startLinking(tx: Db, author: TeamAuthor): Promise<void> {
  if (!(await lockSettings(tx)).telegramBot) throw new Refusal(409, telegramMessages.noBot);
  await awaitLink(tx, author);
}

export async function unlinkChat(tx: Db, author: TeamAuthor): Promise<void> {
  const [chat] = await dropChats(tx, author.user.id);
  if (chat?.chatId) await logChange(tx, author, { area: "settings", summary: telegramChanges.unlinked });
}

/** A test that arrives also lets the alerts that were failing leave at once. */
export async function testChat(services: Services, { user }: TeamAuthor): Promise<void> {
  const { db } = services;
  const { telegramBot, name } = await loadSettings(db);
  const chat = await findChat(db, user.id);
  if (!telegramBot || !chat?.chatId) throw new Refusal(409, telegramMessages.notLinked);
  const text = telegramMessages.test(name)[user.language];
  const failure = await writeTo(services, telegramBot.token, chat.chatId, text);
  if (failure) throw new Refusal(422, PROBLEM_TEXTS[failure.problem]);
  if (chat.problem) await noteOutcome(db, chat, null, services.now());
}
