import { eq, lt, sql } from "drizzle-orm";
import type { Context, MiddlewareHandler } from "hono";
import type { Localized } from "#domain/text/language.ts";
import { DAY, MINUTE } from "#domain/time/durations.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Environment } from "#server/platform/http/api.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken } from "#server/platform/tokens.ts";
import { authorOf, type TeamAuthor, type Write } from "../change-log/record.ts";
import { adminMessages } from "./messages.ts";
import { adminRequests } from "./tables.ts";

/** Makes a write count once, however often its Idempotency-Key is sent. */

const KEPT = 30 * DAY;
/** Later than this, whoever asks for a backup or a test mail wants a new one. */
const TIME_TO_REPEAT_ERRAND = 10 * MINUTE;

export interface Attempt {
  author: TeamAuthor;
  /** Null when the request has no key. */
  mark: { key: string; fingerprint: string } | null;
  /** The key as it came. */
  sent?: string;
}

export function attemptOf(services: Services, c: Context<Environment>, input?: unknown): Attempt {
  const author = authorOf(services, c);
  const sent = c.req.header("Idempotency-Key")?.trim();
  if (!sent) return { author, mark: null };
  const key = hashToken(`${author.user.id} ${c.req.method} ${c.req.path} ${sent}`);
  return { author, sent, mark: { key, fingerprint: hashToken(`${sent} ${JSON.stringify(input)}`) } };
}

/** `key_spent` tells the sender that only a new key can make anything. */
export function alreadyArrived(text: Localized = adminMessages.alreadyArrived): Refusal {
  return new Refusal(409, text, { extra: { key_spent: true } });
}

async function recall<Made>(
  db: Db,
  { author, mark }: Attempt,
): Promise<{ made: Made; isSame: boolean; age: number } | undefined> {
  const [row] = mark ? await db.select().from(adminRequests).where(eq(adminRequests.key, mark.key)) : [];
  return (
    row && {
      made: row.made as Made,
      isSame: row.fingerprint === mark?.fingerprint,
      age: author.at.getTime() - row.doneAt.getTime(),
    }
  );
}

async function remember<Made>(db: Db, { author, mark }: Attempt, made: Made): Promise<Made> {
  if (!mark) return made;
  const row = { ...mark, made: made ?? null, doneAt: author.at };
  await db.insert(adminRequests).values(row).onConflictDoUpdate({ target: adminRequests.key, set: row });
  return made;
}

/**
 * Runs a write in a transaction that also stores its key, so a refused one leaves the key unused. The result is
 * stored as JSON for a repeat. The same key with other data is refused: it may be a correction, or the next record.
 */
export function once<Made>(db: Db, attempt: Attempt, create: Write<Made>): Promise<Made> {
  const { author, mark } = attempt;
  return db.transaction(async (tx) => {
    if (mark)
      await tx.execute(sql`select pg_advisory_xact_lock(hashtext('admin-key'), hashtext(${mark.key}))`);
    const earlier = await recall<Made>(tx, attempt);
    if (!earlier) return remember(tx, attempt, await create(tx, author));
    if (!earlier.isSame) throw alreadyArrived();
    return earlier.made;
  });
}

const underWay = new Map<string, Promise<unknown>>();

/** Waits for what this process is doing under the same key. */
async function inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
  const turn = underWay.get(key)?.then(work, work) ?? work();
  underWay.set(key, turn);
  try {
    return await turn;
  } finally {
    if (underWay.get(key) === turn) underWay.delete(key);
  }
}

/**
 * For work that no transaction can hold, as with a mail server or the disk. A repeat that comes meanwhile waits.
 * With other data the work runs again, and is given the key's earlier result.
 */
export function errandOnce<Made>(
  db: Db,
  attempt: Attempt,
  run: (earlier: Made | undefined) => Promise<Made>,
): Promise<Made> {
  const key = attempt.mark?.key;
  if (!key) return run(undefined);
  return inTurn(key, async () => {
    const earlier = await recall<Made>(db, attempt);
    if (earlier?.isSame && earlier.age <= TIME_TO_REPEAT_ERRAND) return earlier.made;
    return remember(db, attempt, await run(earlier?.made));
  });
}

function isKeyedEdit({ req }: Context): boolean {
  const isJson = req.header("Content-Type")?.includes("json");
  return ["PUT", "PATCH"].includes(req.method) && Boolean(isJson && req.header("Idempotency-Key"));
}

/**
 * An edit that is sent again after a lost reply meets the version that it made itself. Its 409 then says so, with
 * `already_saved` if the data are the same. The key is noted after the commit, so never for an edit that failed.
 */
export function recognizeRepeatedEdits(services: Services): MiddlewareHandler<Environment> {
  const { db, log } = services;
  return async (c, next) => {
    if (!isKeyedEdit(c)) return next();
    const { mark, author } = attemptOf(services, c, await c.req.text());
    if (!mark) return next();
    // The route may keep the same key for itself.
    const attempt = { author, mark: { ...mark, key: hashToken(`edit ${mark.key}`) } };
    await inTurn(attempt.mark.key, async () => {
      await next();
      if (c.res.ok)
        return remember(db, attempt, null).catch((err: unknown) =>
          log.warn({ err }, "an edit's key was not kept"),
        );
      const extra = c.error instanceof Refusal ? c.error.details.extra : undefined;
      const earlier = extra?.current ? await recall(db, attempt) : undefined;
      if (!earlier) return;
      const text = earlier.isSame ? adminMessages.alreadySaved : adminMessages.savedBefore;
      throw new Refusal(409, text, { extra: { ...extra, already_saved: earlier.isSame } });
    });
  };
}

export async function sweepAdminRequests({ db, now }: Services): Promise<void> {
  await db.delete(adminRequests).where(lt(adminRequests.doneAt, new Date(now().getTime() - KEPT)));
}
