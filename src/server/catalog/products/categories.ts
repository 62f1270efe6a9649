import { count, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { AdminCategory } from "#contract/admin/categories.ts";
import type { ProductInput } from "#contract/admin/products.ts";
import type { MerchantText } from "#domain/text/language.ts";
import { nameKey } from "#domain/text/text.ts";
import {
  type Author,
  changedFields,
  type Described,
  describedText,
  logChange,
} from "#server/people/change-log/record.ts";
import type { FieldChange } from "#server/people/change-log/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion, versionOf } from "#server/platform/http/versions.ts";
import { dropFromDiscounts } from "#server/terms/discounts/manage.ts";
import { discounts } from "#server/terms/discounts/tables.ts";
import { categoryMessages, summaries } from "./messages.ts";
import { type CategoryRow, categories, products } from "./tables.ts";
import { lockCatalogNames } from "./write.ts";

export async function listCategories(db: Db): Promise<AdminCategory[]> {
  const rows = await db.select().from(categories).orderBy(categories.position, categories.id);
  const sizes = await db
    .select({ id: products.categoryId, size: count() })
    .from(products)
    .where(isNull(products.archivedAt))
    .groupBy(products.categoryId);
  const sizeOf = new Map(sizes.map(({ id, size }) => [id, size]));
  const targeting = await db.select().from(discounts).where(eq(discounts.appliesTo, "category"));
  return rows.map(({ id, name }) => ({
    id,
    version: versionOf(name),
    name,
    product_count: sizeOf.get(id) ?? 0,
    discount_count: targeting.filter(({ targetIds }) => targetIds.includes(id)).length,
  }));
}

export function pickCategory(all: AdminCategory[], id: number): AdminCategory {
  const category = all.find((other) => other.id === id);
  if (!category) throw new Refusal(404, categoryMessages.unknown);
  return category;
}

async function lockCategories(tx: Db): Promise<AdminCategory[]> {
  await lockCatalogNames(tx);
  return listCategories(tx);
}

function named<Category extends Pick<CategoryRow, "name">>(
  all: Category[],
  name: string,
): Category | undefined {
  return all.find((category) => nameKey(category.name.es) === nameKey(name));
}

const describe = (name: MerchantText): Described => describedText({ es: "Nombre", en: "Name" }, name);

function logCategory(
  tx: Db,
  author: Author,
  deed: keyof typeof summaries,
  { id, name }: Pick<CategoryRow, "id" | "name">,
  fields?: FieldChange[],
): Promise<void> {
  return logChange(tx, author, {
    area: "categories",
    recordId: id,
    summary: summaries[deed](name.es),
    fields,
  });
}

export async function createCategory(tx: Db, author: Author, name: MerchantText): Promise<number> {
  if (named(await lockCategories(tx), name.es)) throw fieldRefusal("name.es", categoryMessages.nameTaken);
  const position = sql`(select coalesce(max(position), 0) + 1 from ${categories})`;
  const { id } = onlyRow(await tx.insert(categories).values({ name, position }).returning());
  const fields = changedFields(null, describe(name));
  await logCategory(tx, author, "categoryCreated", { id, name }, fields);
  return id;
}

/** The category that a product's form means. The caller holds `lockCatalogNames`. */
export async function chooseCategory(
  tx: Db,
  author: Author,
  { category_id, new_category }: ProductInput,
): Promise<number | null> {
  const all = await tx.select().from(categories).orderBy(categories.id);
  if (new_category) return named(all, new_category)?.id ?? createCategory(tx, author, { es: new_category });
  if (category_id && !all.some(({ id }) => id === category_id))
    throw fieldRefusal("category_id", categoryMessages.unknown);
  return category_id ?? null;
}

export async function renameCategory(
  tx: Db,
  author: Author,
  id: number,
  { name, version }: { name: MerchantText; version: string },
): Promise<void> {
  const all = await lockCategories(tx);
  const before = pickCategory(all, id);
  requireVersion(version, before);
  if (!named([before], name.es) && named(all, name.es))
    throw fieldRefusal("name.es", categoryMessages.nameTaken);
  const fields = changedFields(describe(before.name), describe(name));
  if (fields.length === 0) return;
  await tx.update(categories).set({ name }).where(eq(categories.id, id));
  await logCategory(tx, author, "categoryRenamed", { id, name }, fields);
}

/** Naming a neighbour, not a whole order, makes a repeat harmless and keeps what others moved meanwhile. */
export async function moveCategory(
  tx: Db,
  author: Author,
  id: number,
  beforeId: number | null,
): Promise<void> {
  const all = await lockCategories(tx);
  const moved = pickCategory(all, id);
  if (beforeId === id) return;
  const order = all.filter((other) => other !== moved);
  const place = beforeId === null ? order.length : order.indexOf(pickCategory(all, beforeId));
  if (place === all.indexOf(moved)) return;
  const ids = JSON.stringify(order.toSpliced(place, 0, moved).map((category) => category.id));
  await tx.execute(sql`
    update ${categories} set position = wanted.place
    from json_array_elements_text(${ids}::text::json) with ordinality as wanted (id, place)
    where ${categories.id} = wanted.id::int`);
  await logCategory(tx, author, "categoryMoved", moved);
}

export async function deleteCategory(tx: Db, author: Author, id: number): Promise<void> {
  const { name } = pickCategory(await lockCategories(tx), id);
  // The foreign key would lock the category's products in any order, and could deadlock with a checkout.
  await tx
    .select({ id: products.id })
    .from(products)
    .where(eq(products.categoryId, id))
    .orderBy(products.id)
    .for("no key update");
  await dropFromDiscounts(tx, author, id);
  await tx.delete(categories).where(eq(categories.id, id));
  await logCategory(tx, author, "categoryDeleted", { id, name });
}

export type NamedCategory = Pick<CategoryRow, "id" | "name" | "parentId">;

/** Adds categories under ids that were reserved for them, after the others, and changes those that exist. */
export async function writeCategories(
  tx: Db,
  added: NamedCategory[],
  changed: NamedCategory[],
): Promise<void> {
  const rowsOf = (list: NamedCategory[]): SQL =>
    sql`jsonb_to_recordset(${JSON.stringify(list)}::text::jsonb) as given (id int, name jsonb, "parentId" int)`;
  await tx.execute(
    sql`insert into categories (id, name, parent_id, position)
        select id, name, "parentId", (select greatest(max(position), 0) from categories) + row_number() over (order by id)
        from ${rowsOf(added)}`,
  );
  await tx.execute(
    sql`update categories set name = given.name, parent_id = given."parentId"
        from ${rowsOf(changed)} where categories.id = given.id`,
  );
}
