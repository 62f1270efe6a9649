import type { ProductDraft } from "../common/draft.ts";

export type CategoryDraft = Pick<ProductDraft, "category" | "subcategory">;

/** Not the sign of "Pollo > 2 kg", nor one behind a backslash. */
const BETWEEN_LEVELS = /(?<!\\)>(?!\s*[\d=])/g;

const SAYS_NONE = /^([-–—]+|n\/a|s\/c|ninguna|none|sin subcategor[ií]a)$/i;

/** The levels of "Bebidas > Cervezas". Beside a "<", the sign is part of a name. */
export function levelsOf(cell: string): string[] {
  if (cell.includes("<")) return [cell];
  return cell.split(BETWEEN_LEVELS).flatMap((level) => level.replaceAll("\\>", ">").trim() || []);
}

/** A name, written so that it is read back as one level. */
export function asOneLevel(name: string): string {
  return name.includes("<") ? name : name.replaceAll(">", "\\>");
}

/** The first level is the category and the last its subcategory. Those between them are dropped. */
export function foldLevels(levels: string[] | undefined): CategoryDraft {
  if (!levels) return { category: {} };
  return { category: { es: levels[0] ?? "" }, subcategory: { es: levels.slice(1).at(-1) } };
}

/** A row whose category's cell has these levels. A subcategory in a column of its own is the last. */
export function withLevels({ category, subcategory = {} }: CategoryDraft, levels: string[]): CategoryDraft {
  const last = levels.slice(1).at(-1);
  const english = category.en ? levelsOf(category.en) : [];
  const lastEnglish = english.slice(1).at(-1);
  return {
    // Beside a path, a lone English name could be of either level.
    category: { es: levels[0] ?? "", en: last && !lastEnglish ? undefined : (english[0] ?? category.en) },
    subcategory: subcategory.es || !last ? subcategory : { es: last, en: lastEnglish },
  };
}

/** Takes apart a list's cell that holds a path. */
export function splitPath({ category, subcategory: given }: CategoryDraft): CategoryDraft {
  const subcategory = SAYS_NONE.test(given?.es ?? "") ? { es: "" } : given;
  return category.es
    ? withLevels({ category, subcategory }, levelsOf(category.es))
    : { category, subcategory };
}
