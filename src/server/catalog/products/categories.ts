import { count, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { AdminCategory, CategoryInput } from "#contract/admin/categories.ts";
import type { ProductInput } from "#contract/admin/products.ts";
import { branchName, branchOf, inTreeOrder } from "#domain/catalog/category-tree.ts";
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
  for (const { id, parentId } of rows)
    if (parentId) sizeOf.set(parentId, (sizeOf.get(parentId) ?? 0) + (sizeOf.get(id) ?? 0));
  return inTreeOrder(rows).map(({ id, name, parentId }) => ({
    id,
    version: versionOf([name, parentId]),
    name,
    parent_id: parentId,
    product_count: sizeOf.get(id) ?? 0,
    discount_count: targeting.filter(({ targetIds }) => targetIds.includes(id)).length,
  }));
}

/** In Spanish and after its parent's, for the log. */
export async function categoryName(db: Db, id: number | null | undefined): Promise<string | null> {
  if (!id) return null;
  const rows = await db
    .select()
    .from(categories)
    .where(sql`id in (${id}, (select parent_id from ${categories} where id = ${id}))`);
  return branchName(branchOf(id, new Map(rows.map((row) => [row.id, row]))), "es") || null;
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

function named(all: AdminCategory[], name: string): AdminCategory[] {
  return all.filter((category) => nameKey(category.name.es) === nameKey(name));
}

function childrenOf(all: AdminCategory[], parentId: number | null): AdminCategory[] {
  return all.filter(({ parent_id }) => parent_id === parentId);
}

type Placed = Pick<AdminCategory, "name" | "parent_id">;

function describe(all: AdminCategory[], { name, parent_id }: Placed): Described {
  return [
    ...describedText({ es: "Nombre", en: "Name" }, name),
    [{ es: "Dentro de", en: "Under" }, all.find(({ id }) => id === parent_id)?.name.es ?? null],
  ];
}

const LAST_POSITION = sql`(select coalesce(max(position), 0) + 1 from ${categories})`;

/** Refuses a second level, and a namesake under the same parent. `own` is the category as it stands. */
function checkPlace(all: AdminCategory[], { name, parent_id }: Placed, own?: AdminCategory): void {
  if (parent_id !== null) {
    const parent = all.find(({ id }) => id === parent_id);
    if (!parent) throw fieldRefusal("parent_id", categoryMessages.unknown);
    if (parent === own) throw fieldRefusal("parent_id", categoryMessages.insideItself);
    if (parent.parent_id) throw fieldRefusal("parent_id", categoryMessages.isSubcategory(parent.name.es));
    if (own && childrenOf(all, own.id).length > 0)
      throw fieldRefusal("parent_id", categoryMessages.hasSubcategories(own.name.es));
  }
  const namesakes = named(childrenOf(all, parent_id), name.es);
  if (namesakes.length > 0 && !namesakes.some((other) => other === own))
    throw fieldRefusal("name.es", categoryMessages.nameTaken);
}

/** Puts these categories, in this order, under that parent. */
async function arrange(tx: Db, ordered: AdminCategory[], parentId: number | null): Promise<void> {
  const ids = JSON.stringify(ordered.map(({ id }) => id));
  await tx.execute(sql`
    update ${categories} set position = wanted.place, parent_id = ${parentId}::int
    from json_array_elements_text(${ids}::text::json) with ordinality as wanted (id, place)
    where ${categories.id} = wanted.id::int`);
}

/** The name of the first newcomer that would have a namesake beside it. */
function clashAmong(staying: AdminCategory[], coming: AdminCategory[]): string | undefined {
  const together = [...staying, ...coming];
  return coming.find(({ name }) => named(together, name.es).length > 1)?.name.es;
}

/** Only adds, so that a repeat is harmless and what others put there meanwhile stays. */
async function gatherUnder(tx: Db, author: Author, id: number, wanted: number[] = []): Promise<void> {
  if (wanted.length === 0) return;
  const all = await listCategories(tx);
  const parent = pickCategory(all, id);
  const chosen = all.filter((other) => wanted.includes(other.id));
  const coming = chosen.filter(({ parent_id }) => parent_id !== id);
  const staying = childrenOf(all, id);
  const withChildren = coming.find((other) => childrenOf(all, other.id).length > 0);
  const clash = clashAmong(staying, coming);
  const cause =
    (chosen.length < new Set(wanted).size && categoryMessages.unknown) ||
    (wanted.includes(id) && categoryMessages.insideItself) ||
    (parent.parent_id && categoryMessages.isSubcategory(parent.name.es)) ||
    (withChildren && categoryMessages.hasSubcategories(withChildren.name.es)) ||
    (clash && categoryMessages.namesakes(clash));
  if (cause) throw fieldRefusal("gather_ids", cause);
  await arrange(tx, [...staying, ...coming], id);
  for (const category of coming) {
    const fields = changedFields(describe(all, category), describe(all, { ...category, parent_id: id }));
    await logCategory(tx, author, "categoryMoved", category, fields);
  }
}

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

export async function createCategory(
  tx: Db,
  author: Author,
  { name, parent_id = null, gather_ids }: CategoryInput,
): Promise<number> {
  const all = await lockCategories(tx);
  // A gathered category leaves its name free.
  const staying = all.filter(({ id }) => id === parent_id || !gather_ids?.includes(id));
  checkPlace(staying, { name, parent_id });
  const values = { name, parentId: parent_id, position: LAST_POSITION };
  const { id } = onlyRow(await tx.insert(categories).values(values).returning());
  const fields = changedFields(null, describe(all, { name, parent_id }));
  await logCategory(tx, author, "categoryCreated", { id, name }, fields);
  await gatherUnder(tx, author, id, gather_ids);
  // Left last, it would take the gathered categories out of a long bar.
  const place = childrenOf(all, null).findIndex((top) => gather_ids?.includes(top.id));
  if (place >= 0) {
    const tops = childrenOf(await listCategories(tx), null);
    await arrange(tx, tops.slice(0, -1).toSpliced(place, 0, ...tops.slice(-1)), null);
  }
  return id;
}

/** The category that a product's form means. The caller holds `lockCatalogNames`. */
export async function chooseCategory(
  tx: Db,
  author: Author,
  { category_id, new_category }: ProductInput,
): Promise<number | null> {
  if (new_category) {
    const namesakes = named(await listCategories(tx), new_category);
    const [meant] = namesakes.length === 1 ? namesakes : childrenOf(namesakes, null);
    return meant?.id ?? createCategory(tx, author, { name: { es: new_category } });
  }
  if (category_id && (await tx.$count(categories, eq(categories.id, category_id))) === 0)
    throw fieldRefusal("category_id", categoryMessages.unknown);
  return category_id ?? null;
}

export async function changeCategory(
  tx: Db,
  author: Author,
  id: number,
  { name, version, gather_ids, ...input }: CategoryInput & { version: string },
): Promise<void> {
  const all = await lockCategories(tx);
  const before = pickCategory(all, id);
  requireVersion(version, before);
  const { parent_id = before.parent_id } = input;
  checkPlace(all, { name, parent_id }, before);
  const fields = changedFields(describe(all, before), describe(all, { name, parent_id }));
  const isMoved = parent_id !== before.parent_id;
  if (fields.length > 0 || isMoved) {
    const place = isMoved ? { parentId: parent_id, position: LAST_POSITION } : {};
    await tx
      .update(categories)
      .set({ name, ...place })
      .where(eq(categories.id, id));
    await logCategory(tx, author, "categoryRenamed", { id, name }, fields);
  }
  await gatherUnder(tx, author, id, gather_ids);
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
  const next = beforeId === null ? undefined : pickCategory(all, beforeId);
  if (next && next.parent_id !== moved.parent_id)
    throw fieldRefusal("before_id", categoryMessages.notBeside(next.name.es));
  const siblings = childrenOf(all, moved.parent_id);
  const order = siblings.filter((other) => other !== moved);
  const place = next ? order.indexOf(next) : order.length;
  if (place === siblings.indexOf(moved)) return;
  await arrange(tx, order.toSpliced(place, 0, moved), moved.parent_id);
  await logCategory(tx, author, "categoryMoved", moved);
}

/** Its products pass to its parent, if it has one. Its subcategories take its place among the top categories. */
export async function deleteCategory(tx: Db, author: Author, id: number): Promise<void> {
  const all = await lockCategories(tx);
  const gone = pickCategory(all, id);
  const [tops, children] = [childrenOf(all, null), childrenOf(all, id)];
  const clash = clashAmong(
    tops.filter((top) => top !== gone),
    children,
  );
  if (clash) throw new Refusal(409, categoryMessages.namesakes(clash));
  // An update would lock the category's products in any order, and could deadlock with a checkout.
  const isHeld = eq(products.categoryId, id);
  await tx.select({ id: products.id }).from(products).where(isHeld).orderBy(products.id).for("no key update");
  await dropFromDiscounts(tx, author, id);
  await tx.update(products).set({ categoryId: gone.parent_id }).where(isHeld);
  if (children.length > 0) await arrange(tx, tops.toSpliced(tops.indexOf(gone), 1, ...children), null);
  await tx.delete(categories).where(eq(categories.id, id));
  await logCategory(tx, author, "categoryDeleted", gone);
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
