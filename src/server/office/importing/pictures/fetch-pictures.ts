import type { Localized } from "#domain/text/language.ts";
import { attachPictures } from "#server/catalog/products/write.ts";
import type { Db } from "#server/platform/database/database.ts";
import { UnreadablePicture } from "#server/platform/media/media-store.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { Remark } from "../common/draft.ts";
import { PICTURES_AT_ONCE } from "../common/limits.ts";
import { pictureMessages } from "../common/messages.ts";
import type { Watcher } from "../common/pace.ts";
import type { PlannedProduct } from "../planning/plan.ts";
import { DownloadFailed, type DownloadPolicy, download } from "./download.ts";

/** An address that has no stored picture yet, with the first row and all the products that show it. */
export interface PendingPicture {
  source: string;
  row: number;
  slugs: string[];
}

export interface Outcome<Picture> {
  picture: Picture;
  id?: string;
  cause?: Localized;
}

/** Pictures are attached a round at a time, since each change makes the store reload its catalogue. */
const ROUND_MS = 30_000;
export const MAX_ROUND_PICTURES = 500;

export function pendingPictures(planned: PlannedProduct[]): PendingPicture[] {
  const pending = new Map<string, PendingPicture>();
  for (const {
    draft: { row },
    after,
  } of planned) {
    for (const { id, source } of after.pictures) {
      if (id || !source || pending.get(source)?.slugs.push(after.slug)) continue;
      pending.set(source, { source, row, slugs: [after.slug] });
    }
  }
  return [...pending.values()];
}

/**
 * Fetches the first of these pictures, for as long as a round lasts, and gives them to their products.
 * `onEach` is told how many are settled. What `stopping` cuts short has no outcome.
 */
export async function fetchRound<Picture extends PendingPicture>(
  services: Services,
  pictures: Picture[],
  policy: DownloadPolicy,
  onEach: (settled: number) => unknown,
  stopping?: AbortSignal,
): Promise<Outcome<Picture>[]> {
  const outcomes: Outcome<Picture>[] = [];
  const queue = pictures.slice(0, MAX_ROUND_PICTURES).values();
  const end = performance.now() + ROUND_MS;

  async function work(): Promise<void> {
    for (const picture of queue) {
      try {
        outcomes.push({
          picture,
          id: await services.media.save(await download(picture.source, policy, stopping)),
        });
      } catch (error) {
        if (stopping?.aborted) return;
        if (!(error instanceof DownloadFailed || error instanceof UnreadablePicture)) throw error;
        outcomes.push({
          picture,
          cause: error instanceof DownloadFailed ? error.reason : pictureMessages.unreadable,
        });
      }
      await onEach(outcomes.length);
      if (performance.now() > end || stopping?.aborted) return;
    }
  }

  const workers = await Promise.allSettled(Array.from({ length: PICTURES_AT_ONCE }, work));
  await attach(services.db, outcomes);
  for (const worker of workers) if (worker.status === "rejected") throw worker.reason;
  return outcomes;
}

/** Gives the failures. */
export async function fetchAllPictures(
  services: Services,
  pending: PendingPicture[],
  policy: DownloadPolicy,
  watch?: Watcher,
): Promise<Remark[]> {
  const failures: Remark[] = [];
  for (let done = 0; done < pending.length; ) {
    const outcomes = await fetchRound(services, pending.slice(done), policy, (settled) =>
      watch?.({ stage: "pictures", done: done + settled, total: pending.length }),
    );
    done += outcomes.length;
    for (const { picture, cause } of outcomes) {
      if (cause) failures.push({ row: picture.row, value: picture.source, cause });
    }
  }
  return failures;
}

async function attach(db: Db, outcomes: Outcome<PendingPicture>[]): Promise<void> {
  const fetched = outcomes.filter(({ id }) => id);
  if (fetched.length === 0) return;
  const slugs = fetched.flatMap(({ picture }) => picture.slugs);
  await attachPictures(db, slugs, Object.fromEntries(fetched.map(({ picture, id }) => [picture.source, id])));
}
