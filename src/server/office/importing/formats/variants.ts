import { MAX_LABEL_LENGTH, MAX_OPTIONS } from "#domain/catalog/product-limits.ts";
import type { Option } from "#domain/catalog/sold-as.ts";
import { faultInText, tidyLine } from "../cells/values.ts";
import type { GoodsDraft } from "../common/draft.ts";

/** An option as another program has it. Not every export names them. */
export interface ForeignOption {
  name: string | undefined;
  value: string;
}

/** A name is only a label, so a bad one does not cost its row. */
function labelled({ name = "", value }: ForeignOption, place: number): Option {
  const label = faultInText(name) ? "" : tidyLine(name);
  return { name: label || (place === 0 ? "Opción" : `Opción ${place + 1}`), value };
}

/** Puts a variant in its parent's family. `parent` tells apart the parents of one name, within a file. */
export function asVariant(
  parent: string,
  family: string | undefined,
  given: ForeignOption[],
): Pick<GoodsDraft, "parent" | "family" | "options"> {
  const options = given.map(labelled);
  const fits = options.every(({ name, value }) => Math.max(name.length, value.length) <= MAX_LABEL_LENGTH);
  if (!family) return {};
  return { parent, family, options: fits && options.length <= MAX_OPTIONS ? options : [] };
}
