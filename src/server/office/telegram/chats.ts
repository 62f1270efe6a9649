import { and, eq, gt, isNull, lte, notInArray, or, type SQL } from "drizzle-orm";
import { DAY, MINUTE, SECOND } from "#domain/time/durations.ts";
import { users } from "#server/people/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { type Failure, sendMessage } from "./bot-api.ts";
import { type ChatRow, telegramAlerts, telegramChats } from "./tables.ts";

/** No live process takes this long over its calls, so an older claim is that of a process that died. */
const CLAIM = 2 * MINUTE;
const FIRST_WAIT = 5 * SECOND;
/** Short, so that the news leaves soon after a blackout ends. */
const LONGEST_WAIT = 5 * MINUTE;
const LONGEST_ASKED_WAIT = DAY;

export const UNTROUBLED: Partial<ChatRow> = { waitsUntil: null, failures: 0, problem: null };

export async function findChat(db: Db, userId: number): Promise<ChatRow | undefined> {
  return (await db.select().from(telegramChats).where(eq(telegramChats.userId, userId)))[0];
}

/** Takes the wanted chats that are not waiting, so that no other process does. `noteOutcome` lets them go. */
export function claimChats({ db, now }: Services, wanted: SQL | undefined): Promise<ChatRow[]> {
  const { waitsUntil } = telegramChats;
  const after = (wait: number): Date => new Date(now().getTime() + wait);
  // No wait is that long, unless the machine's clock has been set back.
  const isFree = or(
    isNull(waitsUntil),
    lte(waitsUntil, now()),
    gt(waitsUntil, after(2 * LONGEST_ASKED_WAIT)),
  );
  return db
    .update(telegramChats)
    .set({ waitsUntil: after(CLAIM) })
    .where(and(isFree, wanted))
    .returning();
}

/** After a failure, the chat waits as long as Telegram asks, or else twice as long each time. */
export async function noteOutcome(db: Db, chat: ChatRow, failure: Failure | null, now: Date): Promise<void> {
  const asked = Math.min((failure?.retryAfterSeconds ?? 0) * SECOND, LONGEST_ASKED_WAIT);
  const wait = asked || Math.min(FIRST_WAIT * 2 ** chat.failures, LONGEST_WAIT);
  const waitsUntil = new Date(now.getTime() + wait);
  await db
    .update(telegramChats)
    .set(failure ? { waitsUntil, failures: chat.failures + 1, problem: failure.problem } : UNTROUBLED)
    .where(eq(telegramChats.userId, chat.userId));
}

/** Follows a group to its new id. Null when the message has left. */
export async function writeTo(
  services: Services,
  token: string,
  chatId: number,
  text: string,
): Promise<Failure | null> {
  let answer = await sendMessage(services, token, chatId, text);
  if ("problem" in answer && answer.movedTo) {
    const moved = { chatId: answer.movedTo };
    await services.db.update(telegramChats).set(moved).where(eq(telegramChats.chatId, chatId));
    answer = await sendMessage(services, token, moved.chatId, text);
  }
  return "problem" in answer ? answer : null;
}

/** One person's chat and alerts, or everyone's. Gives the chats that there were. */
export async function dropChats(tx: Db, userId?: number): Promise<ChatRow[]> {
  const of = (table: typeof telegramChats | typeof telegramAlerts): SQL | undefined =>
    userId === undefined ? undefined : eq(table.userId, userId);
  const dropped = await tx.delete(telegramChats).where(of(telegramChats)).returning();
  await tx.delete(telegramAlerts).where(of(telegramAlerts));
  return dropped;
}

/** The chats of those who are no longer owners, the links that nobody opened, and the alerts left with no chat. */
export async function dropLapsed({ db, now }: Services): Promise<void> {
  const owners = db.select({ id: users.id }).from(users).where(eq(users.role, "owner"));
  await db
    .delete(telegramChats)
    .where(or(notInArray(telegramChats.userId, owners), lte(telegramChats.codeExpiresAt, now())));
  const listeners = db.select({ id: telegramChats.userId }).from(telegramChats);
  await db.delete(telegramAlerts).where(notInArray(telegramAlerts.userId, listeners));
}

export function countAlerts(db: Db, userId: number): Promise<number> {
  return db.$count(telegramAlerts, eq(telegramAlerts.userId, userId));
}

export async function countFailingAlerts(db: Db, userId: number): Promise<number> {
  return (await findChat(db, userId))?.problem ? countAlerts(db, userId) : 0;
}
