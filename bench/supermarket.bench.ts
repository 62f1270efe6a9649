import { readFileSync } from "node:fs";
import { test } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { bestMatches, buildSearchIndex } from "#domain/search/search.ts";
import { BUILT_IN_SYNONYMS } from "#domain/synonyms/built-in.ts";

/** Another's catalogue, so not in this repository. `docs/search.md` says where it is. */
const FILE = process.env.SUPERMARKET_CSV ?? "";

/** Model-labelled. A line is a query, `>`, and a pattern for a right product's "name / category". */
const QUERY_SETS = ["held-out", "tuning", "more-tuning"];

const unaccented = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

test("the first result on a supermarket's catalogue", () => {
  if (!FILE) return console.log("Not measured: SUPERMARKET_CSV names no file.");
  const rows = parse<Record<string, string>>(readFileSync(FILE), { columns: true, bom: true });
  const documents = rows.map(({ name, subtitle, Category = "" }, id) => ({
    id,
    names: [`${name} ${subtitle}`],
    category: Category,
    description: "",
  }));
  const index = buildSearchIndex(documents, Object.values(BUILT_IN_SYNONYMS));
  const isRight = (line: string): boolean => {
    const [, query = "", pattern = ""] = /^(.*?)>(.*)$/.exec(line) ?? [];
    const [first] = bestMatches(index, query, 1);
    const row = first?.isReal && rows[first.id];
    return !!row && new RegExp(pattern).test(unaccented(`${row.name} / ${row.Category}`));
  };
  for (const set of QUERY_SETS) {
    const lines = readFileSync(new URL(`supermarket/${set}.txt`, import.meta.url), "utf8")
      .trim()
      .split("\n");
    const wrong = lines.filter((line) => !isRight(line)).map((line) => line.replace(/>.*/, ""));
    // Whoever reads a held-out miss has begun to tune on it.
    console.log(
      `${set}: ${lines.length - wrong.length} of ${lines.length}`,
      set === "held-out" ? "" : wrong.join("; "),
    );
  }
});
