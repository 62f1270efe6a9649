import type { CartItem } from "#contract/cart.ts";
import type { Problem } from "#domain/catalog/availability.ts";
import { problemsOf, roomBeside } from "#domain/catalog/availability.ts";
import type { Demand } from "#domain/catalog/demand.ts";
import { asDemandLine, takenBy } from "#domain/catalog/demand.ts";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { fitsUnit, floorToStep, fromThousandths, ONE, showQuantity } from "#domain/catalog/quantity.ts";
import { MAX_QUANTITY } from "#domain/store/limits.ts";
import type { Language, Localized } from "#domain/text/language.ts";
import { inLanguage } from "#domain/text/language.ts";
import { catalogMessages } from "../products/messages.ts";
import type { Sellable } from "../products/sellable.ts";
import { soldAsMessages } from "../products/sold-as-messages.ts";
import type { ProductRow } from "../products/tables.ts";
import { saleMessages } from "./messages.ts";

/** What a shopper is told of a line that cannot be bought. The rules are in `domain/catalog/availability.ts`. */

export interface SaleLine {
  product: Sellable;
  quantity: Quantity;
}

export type LineProblem = Problem<ProductRow>;

export function problemsIn<Line extends SaleLine>(lines: Line[]): Map<Line, LineProblem> {
  return problemsOf<ProductRow, Line>(lines);
}

/** The lines that can be bought together. */
export function buyable<Line extends SaleLine>(lines: Line[]): Line[] {
  const problems = problemsIn(lines);
  return lines.filter((line) => !problems.has(line));
}

/** What these lines leave out of another's reach. */
export function takenByLines(lines: SaleLine[]): Demand {
  return takenBy(buyable(lines).map(asDemandLine));
}

/** How much more of a product a cart with these lines can take. */
export function roomFor(product: Sellable, lines: SaleLine[] = []): Quantity {
  if (!product.isPublished) return 0;
  const held = lines.find((line) => line.product.id === product.id)?.quantity ?? 0;
  const others = takenByLines(lines.filter((line) => line.product.id !== product.id));
  const most = floorToStep(MAX_QUANTITY * ONE, product.step);
  return Math.max(0, Math.min(roomBeside<ProductRow>(product, others)?.available ?? most, most) - held);
}

/** A sentence that names the product, and the part that is at fault. */
export function explainProblem(
  { product, quantity }: SaleLine,
  problem: LineProblem,
  language: Language,
): Localized {
  const { kind, available, cause, isShared } = problem;
  const [name, causeName] = [inLanguage(product.name, language), inLanguage(cause.name, language)];
  if (kind === "gone") return catalogMessages.unknownProduct;
  if (kind === "off_step")
    return fitsUnit(quantity, product.unit)
      ? soldAsMessages.offStep(name, quantity, product.step, product.unit)
      : soldAsMessages.notWhole(name, quantity);
  if (kind === "over_max")
    return saleMessages.overMax(
      causeName,
      showQuantity(cause.maxPerOrder ?? 0, cause.unit),
      isShared || cause !== product,
    );
  if (isShared) return saleMessages.shared(causeName, showQuantity(cause.stock ?? 0, cause.unit));
  if (kind === "sold_out") return saleMessages.soldOut(name);
  return saleMessages.tooFew(name, fromThousandths(available), product.unit);
}

export function presentProblem(
  line: SaleLine,
  problem: LineProblem | undefined,
  language: Language,
): CartItem["problem"] {
  if (!problem) return undefined;
  const { kind, available, isShared } = problem;
  const needsWords = isShared || kind === "over_max" || kind === "off_step";
  const shown = { kind, available: fromThousandths(available) };
  return needsWords ? { ...shown, message: explainProblem(line, problem, language)[language] } : shown;
}
