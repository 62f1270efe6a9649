import type { FormValues } from "#web/ui/forms/form-result.ts";

export interface MergedEdits {
  values: FormValues;
  /** The other person's value, for each field that both changed in different ways. */
  clashes: FormValues;
}

/** Two people started from `original`. Each keeps what only they changed; where both did, mine stays in the form. */
export function mergeEdits(original: FormValues, mine: FormValues, theirs: FormValues): MergedEdits {
  const values = { ...mine };
  const clashes: FormValues = {};
  for (const name of Object.keys({ ...original, ...theirs })) {
    const [before = "", my = "", their = ""] = [original[name], mine[name], theirs[name]];
    if (their === before || their === my) continue;
    if (my === before) values[name] = their;
    else clashes[name] = their;
  }
  return { values, clashes };
}
