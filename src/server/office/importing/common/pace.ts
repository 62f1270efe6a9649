import type { ImportStage } from "#domain/catalog/imports.ts";
import { giveWay } from "#server/platform/give-way.ts";

export interface Progress {
  stage: ImportStage;
  done: number;
  total: number;
}

/** Is told often how far the work is, and stops the work by throwing. */
export type Watcher = (progress: Progress) => void | Promise<void>;

const BATCH_SIZE = 200;

export async function* paced<Item>(
  items: Item[],
  stage?: ImportStage,
  watch?: Watcher,
): AsyncGenerator<Item> {
  for (const [done, item] of items.entries()) {
    if (stage && done % 100 === 0) await watch?.({ stage, done, total: items.length });
    await giveWay();
    yield item;
  }
}

/** Each batch is small enough for one short statement. */
export async function* inBatches<Item>(
  items: Item[],
  stage?: ImportStage,
  watch?: Watcher,
): AsyncGenerator<Item[]> {
  for (let done = 0; done < items.length; done += BATCH_SIZE) {
    if (stage) await watch?.({ stage, done, total: items.length });
    await giveWay();
    yield items.slice(done, done + BATCH_SIZE);
  }
}

/** Passes on each new stage, and otherwise one report in half a second. */
export function throttled(watch: Watcher): Watcher {
  let last = { stage: "", at: 0 };
  return (progress) => {
    if (progress.stage === last.stage && performance.now() - last.at < 500) return;
    last = { stage: progress.stage, at: performance.now() };
    return watch(progress);
  };
}
