/** Keeps a statement well under PostgreSQL's limit on parameters. */
const BATCH_SIZE = 500;

export function* batchesOf<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH_SIZE) yield items.slice(start, start + BATCH_SIZE);
}
