import { and, eq, isNull, ne } from "drizzle-orm";
import type { AdminFamily, FamilyEdit } from "#contract/admin/families.ts";
import type { Localized } from "#domain/text/language.ts";
import type { Author } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { versionOf } from "#server/platform/http/versions.ts";
import { loadProducts } from "../products/load-products.ts";
import { familyMessages as messages } from "../products/messages.ts";
import { summariseAll } from "../products/present-admin.ts";
import { type ProductRow, products } from "../products/tables.ts";
import { lockCatalogNames, lockProducts } from "../products/write.ts";
import { findProduct } from "./find.ts";
import { changeAndLog } from "./product-log.ts";
import { quickEdit } from "./quick-edit.ts";
import { familySpelling } from "./sold-as-values.ts";

async function familyOf(db: Db, productId: number): Promise<string> {
  const { family, name } = await findProduct(db, productId);
  if (family === null) throw new Refusal(404, messages.none(name.es));
  return family;
}

export async function presentFamily(db: Db, productId: number, viewer: Author): Promise<AdminFamily> {
  const name = await familyOf(db, productId);
  const rows = await loadProducts(db, and(eq(products.family, name), isNull(products.archivedAt)));
  const variants = await summariseAll(db, rows, viewer);
  const version = versionOf([name, variants.map(({ id, price, stock }) => [id, price, stock])]);
  return { name, version, variants };
}

/** A variant's refusal, as the whole table's: it names the variant, and a conflict brings the family. */
function aboutVariant(
  { status, text, details }: Refusal,
  variant: ProductRow,
  current: AdminFamily,
): Refusal {
  const named = messages.about(variant.name.es, text);
  if (status === 409) return new Refusal(409, named, { extra: { current } });
  const field = details.fields?.stock ? "stock" : "price";
  return fieldRefusal(`variants.${variant.id}.${field}`, named);
}

export async function editFamily(
  tx: Db,
  author: Author,
  productId: number,
  { name, variants }: FamilyEdit,
): Promise<void> {
  await lockCatalogNames(tx);
  const family = await familyOf(tx, productId);
  const members = await tx.select({ id: products.id }).from(products).where(eq(products.family, family));
  const ids = members.map(({ id }) => id);
  await lockProducts(tx, ids);
  // Read before any write, since a refusal undoes them all.
  const current = await presentFamily(tx, productId, author);
  const conflict = (text: Localized): Refusal => new Refusal(409, text, { extra: { current } });

  for (const { id, ...edit } of variants) {
    const variant = await findProduct(tx, id);
    if (!ids.includes(id)) throw conflict(messages.left(variant.name.es, family));
    await quickEdit(tx, author, variant, edit).catch((error: unknown) => {
      throw error instanceof Refusal ? aboutVariant(error, variant, current) : error;
    });
  }

  if (!name || name.value === family) return;
  if (name.seen !== family) throw conflict(messages.renamed(family));
  const namesake = await familySpelling(tx, name.value, ne(products.family, family));
  if (namesake) throw fieldRefusal("name", messages.nameTaken(namesake));
  for (const id of ids)
    await changeAndLog(tx, author, "productChanged", await findProduct(tx, id), { family: name.value });
}
