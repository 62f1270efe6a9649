import { createHash } from "node:crypto";
import { Refusal } from "./refusal.ts";

const CHANGED_MEANWHILE = {
  es: "Esto cambió mientras lo editabas, así que no se guardó nada. Revísalo y guarda de nuevo.",
  en: "This changed while you were editing it, so nothing was saved. Check it and save again.",
};

/**
 * A record's version is a hash of what can be edited in it, as the database gives it. So it also changes
 * when an import or a job is the editor, and none of them has to remember to raise it.
 */
export function versionOf(editable: unknown): string {
  return createHash("sha256").update(JSON.stringify(editable)).digest("hex").slice(0, 16);
}

/** Call it while holding the record's row. The 409 carries the record as it now stands. */
export function requireVersion(expected: string, current: { version: string }): void {
  if (expected !== current.version) throw new Refusal(409, CHANGED_MEANWHILE, { extra: { current } });
}

/** For a record that is editable as a whole. */
export function versioned<Fields extends object>(fields: Fields): Fields & { version: string } {
  return { ...fields, version: versionOf(fields) };
}
