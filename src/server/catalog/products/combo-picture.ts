import { and, sql } from "drizzle-orm";
import { pictureUrl } from "#domain/catalog/pictures.ts";
import { ONE } from "#domain/catalog/quantity.ts";
import type { Db } from "#server/platform/database/database.ts";
import { versionOf } from "#server/platform/http/versions.ts";
import { MAX_COLLAGE_TILES } from "#server/platform/media/collage.ts";
import { loadProducts } from "./load-products.ts";
import { type Sellable, withContents } from "./sellable.ts";
import { hasParts, type ProductRow } from "./tables.ts";

/** A combo with no picture shows a collage of its parts'. Nothing is stored: its id is a hash of theirs. */

const MAX_REPEATS = 4;

const ownIds = ({ pictures }: ProductRow): string[] => pictures.flatMap(({ id }) => id ?? []);

/** A pack of one product repeats its picture, so as not to be taken for a single one. */
function tilesOf({ contents }: Sellable): string[] {
  const tiles = contents.flatMap(({ product, quantity }) => {
    const times = contents.length === 1 && product.unit === "each" ? quantity / ONE : 1;
    const [id] = ownIds(product);
    return id ? Array<string>(Math.min(times, MAX_REPEATS)).fill(id) : [];
  });
  return tiles.slice(0, MAX_COLLAGE_TILES);
}

const collageId = (tiles: string[]): string => versionOf(["collage", tiles]);

/** The ids of the pictures to show for a product: its own, or else a collage. */
export function shownPictureIds(product: ProductRow | Sellable): string[] {
  const own = ownIds(product);
  const tiles = own.length === 0 && "contents" in product ? tilesOf(product) : [];
  return tiles.length > 0 ? [collageId(tiles)] : own;
}

/** The tiles of each collage that some combo shows now, by its id. No other is ever made. */
export async function loadCollages(db: Db): Promise<Map<string, string[]>> {
  const combos = await loadProducts(db, and(hasParts, sql`not pictures @? '$[*].id'`));
  return new Map((await withContents(db, combos)).map(tilesOf).map((tiles) => [collageId(tiles), tiles]));
}

export function firstImage(product: ProductRow | Sellable): string | undefined {
  const [id] = shownPictureIds(product);
  return id && pictureUrl(id);
}
