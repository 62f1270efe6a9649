import { join } from "node:path";
import type { Config } from "../config.ts";
import type { Log } from "../log.ts";
import { Outage } from "../outage.ts";
import { BucketRefused, originalsInBucket } from "./bucket.ts";
import { type Originals, originalsInFolder } from "./originals.ts";

async function copyMissing(folder: Originals, bucket: Originals, log: Log): Promise<void> {
  const names = await folder.list();
  if (names.length === 0) return;
  const copied = new Set(await bucket.list());
  for (const name of names) {
    const content = !copied.has(name) && (await folder.read(name));
    if (content) await bucket.write(name, content);
  }
  log.info("the bucket has every picture of the data folder's media/, which can now be deleted");
}

/**
 * The bucket if there is one, given the pictures that the data folder still has.
 * Wrong settings stop the start. A bucket that is down does not: the store can sell without pictures.
 */
export async function openOriginals(config: Config, log: Log): Promise<Originals> {
  const folder = originalsInFolder(join(config.dataDir, "media"));
  if (!config.bucket) return folder;
  const bucket = originalsInBucket(config.bucket);
  try {
    await bucket.check();
    await copyMissing(folder, bucket, log);
  } catch (error) {
    // With pictures left to copy, going on would lose them from the shop and from backups.
    const canWait =
      error instanceof Outage && !(error instanceof BucketRefused) && (await folder.list()).length === 0;
    if (!canWait) throw error;
    log.warn(error.message);
  }
  return bucket;
}
