import { type SQL, sql } from "drizzle-orm";
import { JOINING_MARKS } from "#domain/text/joining-marks.ts";

const ACCENTED = {
  a: "áàâäã",
  e: "éèêë",
  i: "íìîï",
  o: "óòôöõ",
  u: "úùûü",
  n: "ñ",
  c: "ç",
  "": `\u0301\u0303\u0308${JOINING_MARKS}`,
};

/** Without accents, case or joining marks. PostgreSQL's `normalize` would fail in a database that is not UTF-8. */
export function searchable(text: SQL): SQL {
  return Object.entries(ACCENTED).reduce((folded, [plain, letters]) => {
    const either = [...new Set(letters + letters.toUpperCase())].join("|").replaceAll("'", "''");
    return sql`regexp_replace(${folded}, ${sql.raw(`'${either}', '${plain}'`)}, 'g')`;
  }, sql`lower(${text})`);
}
