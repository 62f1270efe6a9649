import type { Services } from "../services/services.ts";
import { countAttempt, forgetAttempts, type Limit } from "./rate-limit.ts";

/** Longer than a call is waited for, and short enough for someone whose mail never came. */
const RECENT: Limit = { name: "repeats", max: 1, seconds: 120 };

/** Does `work` unless it has just been done under this key, as when its reply was lost. Work that fails is not done. */
export async function unlessJustDone(
  { db, now }: Services,
  key: string,
  work: () => Promise<unknown>,
): Promise<void> {
  if ((await countAttempt(db, now(), RECENT, key)) > 0) return;
  try {
    await work();
  } catch (failure) {
    await forgetAttempts(db, RECENT, key);
    throw failure;
  }
}

/** For work that has been undone since, so that asking again is no repeat. */
export function forgetDone({ db }: Services, key: string): Promise<void> {
  return forgetAttempts(db, RECENT, key);
}
