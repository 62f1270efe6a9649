import { eq } from "drizzle-orm";
import { products } from "../../catalog/tables.ts";
import { UnreadablePicture } from "../../platform/media/media-store.ts";
import type { Services } from "../../services.ts";
import type { Remark } from "../draft.ts";
import { PICTURES_AT_ONCE } from "../limits.ts";
import { pictureMessages } from "../messages.ts";
import type { PlannedProduct } from "../plan.ts";
import { DownloadFailed, type DownloadPolicy, download } from "./download.ts";

/** The addresses that have no stored picture yet, each with the products that show it. */
export function pendingPictures(planned: PlannedProduct[]): Map<string, PlannedProduct[]> {
  const pending = new Map<string, PlannedProduct[]>();
  for (const product of planned) {
    for (const { id, source } of product.after.pictures) {
      if (!id && source && !pending.get(source)?.push(product)) pending.set(source, [product]);
    }
  }
  return pending;
}

/** Each picture is attached as it arrives, so an interrupted run keeps what it got. Gives the failures. */
export async function fetchPictures(
  services: Services,
  pending: Map<string, PlannedProduct[]>,
  policy: DownloadPolicy,
): Promise<Remark[]> {
  const failures: Remark[] = [];
  const queue = pending.entries();

  async function work(): Promise<void> {
    for (const [source, owners] of queue) {
      try {
        const id = await services.media.save(await download(source, policy));
        for (const { after } of owners) await attach(services, after.slug, { id, source });
      } catch (error) {
        if (!(error instanceof DownloadFailed || error instanceof UnreadablePicture)) throw error;
        const cause = error instanceof DownloadFailed ? error.reason : pictureMessages.unreadable;
        failures.push({ row: owners[0]?.row, value: source, cause });
      }
    }
  }

  await Promise.all(Array.from({ length: PICTURES_AT_ONCE }, work));
  return failures;
}

function attach({ db }: Services, slug: string, fetched: { id: string; source: string }): Promise<void> {
  return db.transaction(async (tx) => {
    const [product] = await tx.select().from(products).where(eq(products.slug, slug)).for("no key update");
    if (!product) return;
    const pictures = product.pictures.map((picture) =>
      picture.source === fetched.source ? fetched : picture,
    );
    await tx.update(products).set({ pictures }).where(eq(products.id, product.id));
  });
}
