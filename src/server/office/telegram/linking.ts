import { and, eq, gt, lte } from "drizzle-orm";
import { TELEGRAM_LINK_LIFETIME } from "#domain/store/limits.ts";
import { users } from "#server/people/accounts/tables.ts";
import { logChange, type TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { newToken } from "#server/platform/tokens.ts";
import type { TelegramBot } from "#server/terms/settings/tables.ts";
import { getUpdates, type Update } from "./bot-api.ts";
import { claimChats, noteOutcome, writeTo } from "./chats.ts";
import { telegramChanges, telegramMessages } from "./messages.ts";
import { telegramChats } from "./tables.ts";

/** What Telegram sends when a link is opened. In a group, the command names the bot. */
const START = /^\/start(?:@\w+)? ([\w-]+)$/;

/** Gives the author a code, unless they have a chat, or a code that still works. */
export async function awaitLink(tx: Db, { user, at }: TeamAuthor): Promise<void> {
  const codeExpiresAt = new Date(at.getTime() + TELEGRAM_LINK_LIFETIME);
  const fresh = { code: newToken(), codeExpiresAt, waitsUntil: null, failures: 0, problem: null };
  await tx
    .insert(telegramChats)
    .values({ userId: user.id, ...fresh })
    .onConflictDoUpdate({
      target: telegramChats.userId,
      set: fresh,
      setWhere: lte(telegramChats.codeExpiresAt, at),
    });
}

/** Links the chat that sent a code. Any other message, or the same one again, does nothing. */
async function link(services: Services, bot: TelegramBot, store: string, { message }: Update): Promise<void> {
  const code = message && START.exec(message.text)?.[1];
  if (!code) return;
  const { id: chatId, title, first_name } = message.chat;
  const name = (title ?? first_name ?? "Telegram").replace(/\p{Cc}/gu, " ");
  const at = services.now();
  const owner = await services.db.transaction(async (tx) => {
    const [chat] = await tx
      .update(telegramChats)
      .set({ chatId, title: name, code: null, codeExpiresAt: null })
      .where(and(eq(telegramChats.code, code), gt(telegramChats.codeExpiresAt, at)))
      .returning();
    const [user] = chat ? await tx.select().from(users).where(eq(users.id, chat.userId)) : [];
    if (user) await logChange(tx, { user, at }, { area: "settings", summary: telegramChanges.linked });
    return user;
  });
  if (owner) await writeTo(services, bot.token, chatId, telegramMessages.welcome(store)[owner.language]);
}

/** Reads the bot's messages, but only while someone awaits a link. */
export async function listenForLinks(services: Services, bot: TelegramBot, store: string): Promise<void> {
  const awaited = await claimChats(services, gt(telegramChats.codeExpiresAt, services.now()));
  if (awaited.length === 0) return;
  const answer = await getUpdates(services, bot.token);
  const updates = "result" in answer ? answer.result : [];
  for (const update of updates) await link(services, bot, store, update);
  const last = updates.at(-1);
  if (last) await getUpdates(services, bot.token, last.update_id + 1);
  for (const chat of awaited)
    await noteOutcome(services.db, chat, "problem" in answer ? answer : null, services.now());
}
