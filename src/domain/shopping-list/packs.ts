import type { Amount, Doubt } from "./amounts.ts";
import { type Contents, contentsOf, SEALED } from "./contents.ts";
import { type Container, isMeasure, type Size } from "./vocabulary.ts";

export type PackNote =
  | Doubt
  | "no_amount"
  | "converted"
  | "rounded"
  | "range"
  | "unknown_size"
  | "unknown_count"
  | "other_container"
  | "other_size"
  | "large";

export interface Packs {
  quantity: number;
  /** How the quantity was reached, unless it is plainly the one written. */
  note?: PackNote;
  /** The quantity may not be what was meant, so the shopper must check. */
  isDoubtful?: boolean;
  /** When rounded: what the packs hold, over what was asked for. */
  share?: number;
  /** When pieces were rounded: how many the packs hold. */
  pieces?: number;
}

const SAME = 0.005;
/** Further than this from what was asked for, a rounded amount is another amount. */
export const NEAR = 0.15;
/** From here on, a bare number may count smaller things than the packs on sale: "10 panes", "6 refrescos". */
const SEVERAL = 6;
const SERVING = 150;
const GLASS = 400;
const SACHET = 15;
const FAMILY_SIZE = 1500;
export const BULK_SIZE = 4000;
/** More packs than a home buys at once. */
export const MANY = 50;
/** After a name, a number that makes more packs than this is likelier a price. */
export const PRICE_LIKE = 12;
const CASE_PIECES = 12;
const EGGS_IN_A_FLAT = 30;

/** People call these by one another's names. */
const ALIKE: Container[][] = [
  ["bottle", "jar"],
  ["packet", "bag"],
  ["packet", "tray"],
  ["carton", "flat"],
];
/** These hold at least one of whatever is on sale. */
export const BULK: (Container | undefined)[] = ["box", "sack", "bale", "drum"];

const doubtful = (note: PackNote, quantity = 1): Packs => ({ quantity, note, isDoubtful: true });
const isNear = (a: number, b: number, tolerance: number): boolean => Math.abs(a / b - 1) <= tolerance;
const isAlike = (a: Container, b: Container): boolean =>
  a === b || ALIKE.some((kinds) => kinds.includes(a) && kinds.includes(b));

/** The nearest number of packs, and between two as near, the smaller. */
function nearest(exact: number, written?: number): Packs {
  const quantity = Math.max(1, Math.ceil(exact - 0.5 - SAME));
  if (Math.abs(quantity - exact) <= SAME)
    return quantity === written ? { quantity } : { quantity, note: "converted" };
  if (exact === 0) return doubtful("unclear");
  return { quantity, note: "rounded", share: quantity / exact, isDoubtful: !isNear(quantity, exact, NEAR) };
}

function forPieces(count: number, perPack: number): Packs {
  const packs = nearest(count / perPack, count);
  return packs.share ? { ...packs, pieces: packs.quantity * perPack } : packs;
}

function packSize({ measure, pieces }: Contents, size: Size): number | undefined {
  if (!isMeasure(size)) return pieces;
  return measure?.unit === size.unit ? measure.value : undefined;
}

function forCount(count: number, contents: Contents): Packs {
  const { pieces, counts, measure, inner } = contents;
  // "Salchichas, 2 paquetes" counts packets, and the shopper counts sausages.
  const countsWrappers =
    inner &&
    inner.count === pieces &&
    counts !== "packs" &&
    (counts === "loose" || !SEALED.includes(inner.container));
  // So does "Galletas, 4 ud. (800 g)".
  const countsSleeves =
    counts === "either" &&
    count >= SEVERAL &&
    pieces &&
    pieces > 1 &&
    (measure?.value ?? 0) / pieces > SERVING;
  if (countsWrappers || countsSleeves) return doubtful("unknown_count");
  if (pieces) return forPieces(count, pieces);
  const size = measure?.value ?? 0;
  const isOfSmallerThings =
    (count >= SEVERAL && (counts === "either" || size >= FAMILY_SIZE)) || (count > 1 && size >= BULK_SIZE);
  return counts === "loose" || isOfSmallerThings ? doubtful("unknown_count") : nearest(count, count);
}

/** Whether a product whose name gives no container may well come in `container`. */
function mayComeIn(container: Container, { measure, pieces = 1, pieceMeasure, counts }: Contents): boolean {
  const isOne = pieces === 1 && counts !== "loose";
  const size = measure?.value ?? 0;
  const isLiquid = measure?.unit === "ml";
  switch (container) {
    case "packet":
    case "bag":
      return pieces > 1
        ? container === "packet" || !pieceMeasure
        : !isLiquid || (container === "bag" && size >= 900);
    case "bottle":
    case "jar":
      return isOne && (isLiquid ? size <= 5000 : size < 1000);
    case "can":
    case "tube":
    case "bar":
    case "sachet":
      return isOne && size <= (container === "sachet" ? 100 : 600);
    case "carton":
      return pieces === EGGS_IN_A_FLAT || (isOne && isLiquid && size <= 2000);
    case "flat":
      return pieces === EGGS_IN_A_FLAT;
    case "box":
      return pieces >= CASE_PIECES && pieces !== EGGS_IN_A_FLAT;
    case "tray":
      return counts === "loose" && size <= 1000;
    default:
      return false;
  }
}

function forContainers(count: number, container: Container, contents: Contents): Packs {
  const { inner, pieces = 1, pieceMeasure } = contents;
  if (inner?.container === container) return forPieces(count, inner.count);
  if (contents.container ? isAlike(container, contents.container) : mayComeIn(container, contents)) {
    // A "cartón" of eggs is 30, whatever the store calls its own.
    const isOtherFlat = ["carton", "flat"].includes(container) && pieces > 1 && pieces !== EGGS_IN_A_FLAT;
    if (!isOtherFlat) return nearest(count, count);
  }
  // "12 latas" of "Malta 6 × 355 ml".
  const isPiece = inner
    ? isAlike(container, inner.container)
    : pieceMeasure && mayComeIn(container, { measure: pieceMeasure, counts: "packs" });
  if (isPiece && pieces > 1) return forPieces(count, inner?.count ?? pieces);
  const holdsMore =
    BULK.includes(container) ||
    (pieces >= SEVERAL && ["carton", "flat"].includes(container) && !pieceMeasure);
  return doubtful("other_container", holdsMore ? Math.max(1, Math.floor(count)) : 1);
}

function forUnsized({ value, container, unit, counts }: Amount, contents: Contents): Packs {
  if (container) return forContainers(value, container, contents);
  if (unit === "pack") return nearest(value, value);
  const isServing =
    contents.measure && contents.measure.value <= (contents.measure.unit === "ml" ? GLASS : SACHET);
  const isPartOfPack = counts === "small" && value > 1 && (contents.pieces ?? 1) === 1 && !isServing;
  if (unit === "portion" || isPartOfPack) return doubtful("unknown_count");
  // "2 puré" are two cans, though the name on them is "Tomate triturado".
  const isCanned = counts === "packs" && SEALED.includes(contents.inner?.container ?? contents.container);
  return forCount(value, isCanned ? { ...contents, counts } : contents);
}

/** "4 de 250 g". */
function forSized(amount: Amount, each: Size, contents: Contents): Packs {
  const { value, container, mayBeWhole } = amount;
  const { pieces, pieceMeasure, counts } = contents;
  const size = packSize(contents, each);
  if (size && mayBeWhole && !container && counts === "loose" && !pieces && value > 1)
    return doubtful("unclear", nearest(each.value / size).quantity);
  const isSizeOf = (other: number | undefined): boolean =>
    other !== undefined && isNear(other, each.value, NEAR);
  if (size && isSizeOf(size)) {
    // In "2 cajas de cerveza de 355 ml", the size is each can's.
    const mayHoldSeveral = isMeasure(each) && container && ["box", "bale", "packet"].includes(container);
    const asWritten = forUnsized(amount, contents);
    if (mayHoldSeveral && asWritten.note === "other_container") return asWritten;
    const isSame = isNear(size, each.value, SAME) && Number.isInteger(value);
    return isSame ? nearest(value, value) : nearest((value * each.value) / size);
  }
  if (pieces && pieceMeasure?.unit === each.unit && isSizeOf(pieceMeasure.value))
    return forUnsized(amount, contents);
  if (!size) return doubtful("other_size", forUnsized(amount, contents).quantity);
  // With nothing to tie it to the count, the size may be the whole, which is less.
  return doubtful("other_size", nearest(((mayBeWhole ? 1 : value) * each.value) / size).quantity);
}

function forAmount(amount: Amount, contents: Contents): Packs {
  if (amount.each) return forSized(amount, amount.each, contents);
  if (!isMeasure(amount)) return forUnsized(amount, contents);
  const size = packSize(contents, amount);
  return size ? nearest(amount.value / size) : doubtful("unknown_size");
}

/** How many packs of the product with this name make up the amount. In doubt, the fewer. */
export function packsFor(amount: Amount | undefined, name: string): Packs {
  if (!amount) return { quantity: 1, note: "no_amount" };
  const contents = contentsOf(name);
  const packs = forAmount(amount, contents);
  const other = amount.or && forAmount(amount.or, contents);
  // Nobody means pounds of what is not sold by weight.
  if (other && other.note !== "unknown_size" && other.quantity !== packs.quantity)
    return doubtful(amount.doubt ?? "unclear", Math.min(other.quantity, packs.quantity));
  if (amount.atMost && packs.quantity > amount.atMost) return doubtful("unclear", amount.atMost);
  if (amount.mayBePrice && (packs.quantity > PRICE_LIKE || !Number.isInteger(amount.value)))
    return doubtful("unclear");
  if (amount.doubt) return doubtful(amount.doubt, packs.quantity);
  if (packs.isDoubtful) return packs;
  if (packs.quantity > MANY) return doubtful("large", packs.quantity);
  return amount.isRange && packs.note !== "rounded" ? { ...packs, note: "range" } : packs;
}

/** Whether one pack is just the size that was asked for. */
export function isSizeAsked(amount: Amount | undefined, name: string): boolean {
  const asked = amount?.each ?? amount;
  const size = asked && asked.unit !== "pack" && packSize(contentsOf(name), asked);
  return Boolean(size && isNear(asked.value, size, SAME));
}
