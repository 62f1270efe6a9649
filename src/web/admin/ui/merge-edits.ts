import { readAmount } from "#domain/money/typed-amount.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";

interface MergedEdits {
  values: FormValues;
  /** The other person's value, for each field that both changed in different ways. */
  clashes: FormValues;
}

/** A field of this name holds ids with spaces between them, and is merged one picture at a time. */
const PICTURES = "pictures";

/** What the record held when the form was drawn, as the form posts it. */
export function readOriginal({ original = "" }: FormValues): FormValues {
  return Object.fromEntries(new URLSearchParams(original));
}

function mergeLists(...lists: [before: string, my: string, their: string]): string {
  const [before = [], my = [], their = []] = lists.map((list) => list.split(" ").filter(Boolean));
  const kept = my.filter((id) => their.includes(id) || !before.includes(id));
  const added = their.filter((id) => !before.includes(id) && !my.includes(id));
  return [...kept, ...added].join(" ");
}

/** A save tidies what was typed: "12,5" comes back as "12.50" or "12.5", and "5 4445555" as "+5354445555". */
function isTidied(typed: string, saved: string): boolean {
  const bare = typed.replace(/\s/g, "").replace(",", ".");
  if (/^\d+\.\d\d$/.test(saved) && readAmount(typed) === readAmount(saved)) return true;
  return typed.trim() === saved || (/^[+\d.]+$/.test(saved) && [bare, `+53${bare}`].includes(saved));
}

/** Two people started from `original`. Each keeps what only they changed; where both did, mine stays in the form. */
export function mergeEdits(original: FormValues, mine: FormValues, theirs: FormValues): MergedEdits {
  const values = { ...mine };
  const clashes: FormValues = {};
  for (const name of Object.keys({ ...original, ...theirs })) {
    const [before = "", my = "", their = ""] = [original[name], mine[name], theirs[name]];
    if (their === before || their === my) continue;
    if (my === before || isTidied(my, their)) values[name] = their;
    else if (name === PICTURES) values[name] = mergeLists(before, my, their);
    else clashes[name] = their;
  }
  return { values, clashes };
}
