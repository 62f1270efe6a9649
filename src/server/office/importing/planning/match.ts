import type { Option } from "#domain/catalog/sold-as.ts";
import type { Localized } from "#domain/text/language.ts";
import { nameKey } from "#domain/text/text.ts";
import { optionsKey } from "#server/catalog/products/sold-as-faults.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import type { ProductDraft, Reading, Remark } from "../common/draft.ts";
import { planMessages } from "../common/messages.ts";
import { paced } from "../common/pace.ts";
import { findByBarcodes } from "./barcodes.ts";
import { groupBy } from "./group-by.ts";
import { webAddress } from "./picture-addresses.ts";
import { nameByTraits } from "./traits.ts";

export interface Matching {
  /** The rows that can be imported, each with its product unless it is new. */
  rows: { draft: ProductDraft; before: ProductRow | undefined }[];
  refusals: Remark[];
  warnings: Remark[];
}

type Field = "sku" | "slug" | "name" | "price";

/** Shops number their products alike, so an id counts only together with the name it came with. */
export function importKeyOf({ foreignId, name }: ProductDraft): string | undefined {
  return foreignId && name.es ? `${foreignId}:${nameKey(name.es)}` : undefined;
}

function looksLikeBarcode(code: string | null | undefined): boolean {
  return /^(\d{8}|\d{12,14})$/.test(code ?? "");
}

function namesakeKey(name: string | undefined, price: number | undefined): string | undefined {
  return name && `${nameKey(name)}:${price}`;
}

/** Variants may share a name, so their options tell them apart. Another program's are in the name already. */
function variantKey(name: string | undefined, options: Option[] | undefined): string | undefined {
  return name && options?.length ? `${nameKey(name)}\n${optionsKey(options)}` : undefined;
}

/** Finds the product that each row means: by SKU, then slug, then the other shop's id, then barcode, and last by name. */
export async function matchProducts(reading: Reading, known: ProductRow[]): Promise<Matching> {
  const { headings } = reading;
  const drafts = await nameByTraits(reading.drafts, known);
  const refusals = new Map<ProductDraft, Remark>();
  const matches = new Map<ProductDraft, ProductRow>();
  const claims = new Map<ProductRow, ProductDraft>();

  function refuse(draft: ProductDraft, field: Field, cause: Localized): void {
    if (draft.isRefused || refusals.has(draft)) return;
    const value = { sku: draft.sku, slug: draft.slug, name: draft.name.es, price: undefined }[field];
    refusals.set(draft, {
      row: draft.row,
      column: headings[field] ?? field,
      value: value ?? draft.sku ?? draft.name.es,
      cause,
    });
  }

  function claim(draft: ProductDraft, product: ProductRow | undefined, field: Field): void {
    const rival = product && claims.get(product);
    if (rival) refuse(draft, field, planMessages.repeated(rival.row));
    else if (product) {
      matches.set(draft, product);
      claims.set(product, draft);
    }
  }

  const waiting = (): ProductDraft[] => drafts.filter((draft) => !matches.has(draft) && !refusals.has(draft));

  for (const [field, keyOf] of [
    ["sku", (draft: ProductDraft) => draft.sku],
    ["slug", (draft: ProductDraft) => draft.slug],
    ["name", (draft: ProductDraft) => (draft.sku ? undefined : importKeyOf(draft))],
  ] as const) {
    for (const [first, ...repeats] of (await groupBy(drafts, keyOf)).values()) {
      for (const draft of repeats) refuse(draft, field, planMessages.repeated(first?.row ?? 0));
    }
  }

  const bySku = await groupBy(known, ({ sku }) => sku);
  for (const draft of waiting()) claim(draft, bySku.get(draft.sku)?.[0], "sku");
  const byLooseSku = await groupBy(known, ({ sku }) => sku?.toLowerCase());
  for (const draft of waiting()) claim(draft, byLooseSku.get(draft.sku?.toLowerCase())?.[0], "sku");

  const bySlug = await groupBy(known, ({ slug }) => slug);
  for await (const draft of paced(drafts)) {
    const owner = bySlug.get(draft.slug)?.[0];
    if (!owner || owner === matches.get(draft) || refusals.has(draft)) continue;
    // A row copied to make a new product keeps the old one's slug, but neither its SKU nor its name.
    const isCopy =
      draft.sku && owner.sku && nameKey(draft.name.es ?? owner.name.es) !== nameKey(owner.name.es);
    if (matches.has(draft) || isCopy) refuse(draft, "slug", planMessages.slugTaken);
    else claim(draft, owner, "slug");
  }

  const byForeignId = await groupBy(known, ({ importKey }) => importKey?.replace(/:[^:]*$/, ""));
  for await (const draft of paced(waiting())) {
    const alike = byForeignId.get(draft.foreignId)?.filter((other) => isSameProduct(draft, other)) ?? [];
    const product = alike.find(({ importKey }) => importKey === importKeyOf(draft)) ?? alike[0];
    claim(draft, product, "name");
  }

  const scanned = await findByBarcodes(drafts, known);
  const keepingSku = new Set<ProductDraft>();
  for (const draft of waiting()) {
    const product = scanned.get(draft);
    if (!product || claims.has(product)) continue;
    claim(draft, product, "sku");
    if (draft.sku === draft.barcode) keepingSku.add(draft);
  }

  // Names repeat. Rows take the products that still have their price, then the rest in order.
  const named = waiting().filter(
    ({ sku, slug, foreignId, earlier }) => (!sku || earlier?.lackedSku) && !slug && !foreignId,
  );
  const byName = ({ name }: ProductDraft): string | undefined => name.es;
  // Without its size, a name could be any size of that product, so the price must agree.
  const passes = [
    { nameOf: byName, withPrice: true },
    { nameOf: byName, withPrice: false },
    { nameOf: ({ earlier }: ProductDraft) => earlier?.name, withPrice: true },
  ];
  async function pairByName(rows: ProductDraft[], products: ProductRow[]): Promise<void> {
    for (const { nameOf, withPrice } of passes) {
      const open = rows.filter((draft) => !matches.has(draft) && nameOf(draft));
      if (open.length === 0) break;
      const keyOf = (name: string | undefined, price: number | undefined): string | undefined =>
        namesakeKey(name, withPrice ? price : undefined);
      const free = products.filter((product) => !claims.has(product));
      const candidates = await groupBy(free, ({ name, price }) => keyOf(name.es, price));
      for (const [key, alike] of await groupBy(open, (draft) => keyOf(nameOf(draft), draft.price))) {
        const namesakes = candidates.get(key) ?? [];
        for (const [index, draft] of alike.entries()) {
          if (namesakes.length <= alike.length) claim(draft, namesakes[index], "name");
          else if (!withPrice) refuse(draft, "name", planMessages.ambiguousName);
        }
      }
    }
  }
  const variants = new Set(named.filter(({ sku, options, parent }) => !sku && !parent && options?.length));
  if (variants.size > 0) {
    const byVariant = await groupBy(known, ({ name, options }) => variantKey(name.es, options));
    for await (const draft of paced([...variants]))
      claim(draft, byVariant.get(variantKey(draft.name.es, draft.options))?.[0], "name");
    await pairByName(
      [...variants].filter((draft) => !refusals.has(draft)),
      known.filter(({ options }) => options.length === 0),
    );
  }
  await pairByName(
    named.filter((draft) => !draft.sku && !variants.has(draft)),
    known,
  );
  // A row with a code cannot mean a product that has another, unless the row's is only its barcode.
  await pairByName(
    named.filter(({ sku }) => sku && !looksLikeBarcode(sku)),
    known.filter(({ sku }) => !sku),
  );
  const barcoded = named.filter(({ sku }) => looksLikeBarcode(sku));
  await pairByName(
    barcoded,
    known.filter(({ sku }) => !looksLikeBarcode(sku)),
  );
  for (const draft of barcoded) if (matches.get(draft)?.sku) keepingSku.add(draft);

  // Rows of one name and price hold their products in order, as the next import of this file will pair them.
  const paired = named.filter((draft) => matches.has(draft) && !draft.sku && !variants.has(draft));
  const namesakes = await groupBy(paired, ({ name, price }) => namesakeKey(name.es, price));
  for (const rows of namesakes.values()) {
    const products = rows.flatMap((draft) => matches.get(draft) ?? []).sort((a, b) => a.id - b.id);
    for (const [index, product] of products.entries()) matches.set(rows[index] as ProductDraft, product);
  }

  for (const draft of waiting()) {
    if (!draft.name.es) refuse(draft, "name", planMessages.needsName);
    if (draft.price === undefined) refuse(draft, "price", planMessages.needsPrice);
  }

  const unclaimed = await groupBy(
    known.filter((product) => !claims.has(product)),
    ({ name }) => nameKey(name.es),
  );
  const warnings = waiting().flatMap(({ row, name, earlier, isRefused }) =>
    !isRefused && earlier?.name && unclaimed.has(nameKey(earlier.name))
      ? { row, column: headings.name, value: name.es, cause: planMessages.mayBeTwice(earlier.name) }
      : [],
  );

  return {
    warnings,
    rows: drafts
      .filter((draft) => !draft.isRefused && !refusals.has(draft))
      .map((draft) => ({
        draft: keepingSku.has(draft) ? { ...draft, sku: undefined } : draft,
        before: matches.get(draft),
      })),
    refusals: [...refusals.values()],
  };
}

/** Whether a product with the row's foreign id is the same one, perhaps renamed, and not another shop's. */
function isSameProduct(draft: ProductDraft, product: ProductRow): boolean {
  const addresses = (draft.pictures ?? []).map((address) => webAddress(address)?.href);
  const sharesPicture = product.pictures.some(({ source }) => source && addresses.includes(source));
  const sharesName = product.importKey === importKeyOf(draft);
  const hasOtherSku = Boolean(draft.sku && product.sku);
  // A Shopify handle is words, not a number that any shop may have.
  if (draft.foreignId?.startsWith("shopify:")) return !hasOtherSku || sharesName;
  return hasOtherSku ? sharesName && sharesPicture : sharesName || sharesPicture;
}
