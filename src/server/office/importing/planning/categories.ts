import { nameKey } from "#domain/text/text.ts";
import type { NamedCategory } from "#server/catalog/products/categories.ts";
import { remember } from "#server/platform/memo.ts";
import { type CategoryDraft, levelsOf } from "../cells/category-path.ts";
import type { DraftText, ProductDraft, Remark } from "../common/draft.ts";
import { categoryMessages } from "../common/messages.ts";
import { paced } from "../common/pace.ts";
import type { Matching } from "./match.ts";
import type { StoredCategories } from "./stored-catalog.ts";

type ById = Map<number, NamedCategory>;

export interface CategoryPlan {
  /** The category of each row that says one. */
  ids: Map<ProductDraft, number | null>;
  /** The categories that the store lacks. Until they are stored, their ids are -1, -2 and so on. */
  missing: NamedCategory[];
  /** The categories that the file translates or puts under a parent, as they will be. */
  changed: ById;
  before: ById;
  after: ById;
  warnings: Remark[];
}

interface Named extends DraftText {
  es: string;
}

interface Path {
  top: Named;
  sub?: Named;
  /** The row has a cell for a subcategory, so an empty one means the top category itself. */
  isExact: boolean;
}

/** A subcategory with no category beside it is read as the category. */
function pathOf({ category, subcategory }: CategoryDraft): Path | undefined {
  const sub = subcategory?.es ? { ...subcategory, es: subcategory.es } : undefined;
  if (!category.es) return sub && { top: sub, isExact: false };
  return { top: { ...category, es: category.es }, sub, isExact: subcategory?.es !== undefined };
}

const keyOf = (...names: (string | number | null)[]): string =>
  names.map((name) => (typeof name === "string" ? nameKey(name) : name)).join("\n");

/** The store's categories as the file's rows add to them and move them. */
class Tree {
  readonly byId: ById = new Map();
  #added = 0;
  readonly #byPlace = new Map<string, NamedCategory>();

  constructor(rows: NamedCategory[]) {
    for (const row of rows) this.put(row);
  }

  /** Of two with one name, the older. */
  find(name: string, parentId: number | null = null): NamedCategory | undefined {
    return this.#byPlace.get(keyOf(parentId, name));
  }

  put(category: NamedCategory): NamedCategory {
    this.byId.set(category.id, category);
    remember(this.#byPlace, keyOf(category.parentId, category.name.es), () => category);
    return category;
  }

  add(name: Named, parentId: number | null = null): NamedCategory {
    return this.put({ id: -++this.#added, name, parentId });
  }
}

/** What finds the top category that holds a path's products in a store that imported it flat. */
function flatFinder(rows: NamedCategory[]): (top: string, sub: string) => NamedCategory | undefined {
  const parents = new Set(rows.map(({ parentId }) => parentId));
  const byKey = new Map<string, NamedCategory>();
  for (const row of rows.filter(({ id, parentId }) => !parentId && !parents.has(id))) {
    const [first = "", ...rest] = levelsOf(row.name.es);
    remember(byKey, keyOf(first, ...rest.slice(-1)), () => row);
  }
  return (top, sub) => byKey.get(keyOf(top, sub)) ?? byKey.get(keyOf(sub));
}

/**
 * The flat categories that go under a parent, by their path. They keep their ids, and so their discounts and links.
 * One that the file also has on top stays there, as does one with a discount that two paths would share.
 */
function adoptions(
  paths: Path[],
  { rows, discounted }: StoredCategories,
  tree: Tree,
): Map<string, NamedCategory> {
  const findFlat = flatFinder(rows);
  const tops = new Set(paths.map(({ top }) => keyOf(top.es)));
  const claims = new Map<NamedCategory, Set<string>>();
  for (const { top, sub } of paths) {
    const flat = sub && findFlat(top.es, sub.es);
    if (!flat || tops.has(keyOf(flat.name.es))) continue;
    const parent = tree.find(top.es);
    if (!parent || !tree.find(sub.es, parent.id))
      remember(claims, flat, () => new Set()).add(keyOf(top.es, sub.es));
  }
  return new Map(
    [...claims].flatMap(([flat, [first = "", second]]) =>
      second && discounted.has(flat.id) ? [] : [[first, flat]],
    ),
  );
}

export async function planCategories(
  stored: StoredCategories,
  rows: Matching["rows"],
): Promise<CategoryPlan> {
  const before: ById = new Map(stored.rows.map((row) => [row.id, row]));
  const tree = new Tree(stored.rows);
  const distinct = new Map<string, Path>();
  for await (const { draft } of paced(rows)) {
    const path = pathOf(draft);
    if (path) remember(distinct, `${path.top.es}\n${path.sub?.es ?? ""}`, () => path);
  }
  const paths = [...distinct.values()];
  const adopted = adoptions(paths, stored, tree);
  const adoptedIds = new Set([...adopted.values()].map(({ id }) => id));
  const parentKeys = new Set(paths.flatMap(({ top, sub }) => (sub ? keyOf(top.es) : [])));
  const subcategories = new Map<string, NamedCategory[]>();
  for (const row of stored.rows.filter(({ parentId }) => parentId))
    remember(subcategories, keyOf(row.name.es), () => []).push(row);

  const warnings: Remark[] = [];
  const heldBack = new Set<number>();
  const english = new Map<number, Set<string>>();
  function naming(category: NamedCategory, { en }: DraftText): NamedCategory {
    if (en) remember(english, category.id, () => new Set()).add(en);
    return category;
  }
  const isCalled = (category: NamedCategory | undefined, { es }: Named): boolean =>
    category !== undefined && keyOf(category.name.es) === keyOf(es);

  /** Of two with one name, a product stays in its own. */
  function topCalled(name: Named, own: NamedCategory | undefined): NamedCategory {
    const ownTop = before.get(own?.parentId ?? own?.id ?? 0);
    return naming(ownTop && isCalled(ownTop, name) ? ownTop : (tree.find(name.es) ?? tree.add(name)), name);
  }

  /** A file that has no levels leaves products in the subcategories that the merchant gave them. */
  function placeLoosely(name: Named, own: NamedCategory | undefined): NamedCategory {
    if (own && isCalled(own, name)) return naming(own, name);
    const [namesake, second] = subcategories.get(keyOf(name.es)) ?? [];
    if (namesake && !second && !tree.find(name.es) && !parentKeys.has(keyOf(name.es)))
      return naming(namesake, name);
    const top = topCalled(name, own);
    return own?.parentId === top.id ? own : top;
  }

  function placeUnder(top: Named, sub: Named, own: NamedCategory | undefined): NamedCategory {
    const wouldLoseDiscount =
      own && !own.parentId && stored.discounted.has(own.id) && !adoptedIds.has(own.id) && !isCalled(own, top);
    if (wouldLoseDiscount && isCalled(own, sub)) {
      if (!heldBack.has(own.id)) warnings.push({ cause: categoryMessages.heldBack(own.name.es) });
      heldBack.add(own.id);
      return own;
    }
    const parent = topCalled(top, own);
    const known = own?.parentId === parent.id && isCalled(own, sub) ? own : tree.find(sub.es, parent.id);
    if (known) return naming(known, sub);
    const flat = adopted.get(keyOf(top.es, sub.es));
    if (!flat) return naming(tree.add(sub, parent.id), sub);
    warnings.push({ cause: categoryMessages.nested(flat.name.es, parent.name.es) });
    const name = keyOf(flat.name.es) === keyOf(sub.es) ? flat.name : sub;
    return naming(tree.put({ id: flat.id, name, parentId: parent.id }), sub);
  }

  function place({ top, sub, isExact }: Path, own: NamedCategory | undefined): NamedCategory {
    if (sub) return placeUnder(top, sub, own);
    return isExact ? topCalled(top, own) : placeLoosely(top, own);
  }

  const ids: CategoryPlan["ids"] = new Map();
  for await (const { draft, before: product } of paced(rows)) {
    const path = pathOf(draft);
    if (path) ids.set(draft, place(path, before.get(product?.categoryId ?? 0)).id);
    else if (draft.category.es === "") ids.set(draft, null);
  }

  const after: ById = new Map(
    [...tree.byId].map(([id, category]) => {
      const names = english.get(id);
      if (!names || names.has(category.name.en ?? "")) return [id, category];
      const [en] = names;
      return [id, { ...category, name: { ...category.name, en } }];
    }),
  );
  return {
    ids,
    missing: [...after.values()].filter(({ id }) => id < 0),
    changed: new Map([...after].filter(([id, category]) => id > 0 && category !== before.get(id))),
    before,
    after,
    warnings,
  };
}
