import { createHash } from "node:crypto";
import { adminMessages } from "#server/people/admin-requests/messages.ts";
import { Refusal } from "./refusal.ts";

/**
 * A record's version is a hash of what can be edited in it, as the database gives it. So it also changes
 * when an import or a job is the editor, and none of them has to remember to raise it.
 */
export function versionOf(editable: unknown): string {
  return createHash("sha256").update(JSON.stringify(editable)).digest("hex").slice(0, 16);
}

/** Call it while holding the record's row. The 409 carries the record as it now stands. */
export function requireVersion(expected: string, current: { version: string }): void {
  if (expected !== current.version)
    throw new Refusal(409, adminMessages.changedMeanwhile, { extra: { current } });
}

/** For a record that is editable as a whole. */
export function versioned<Fields extends object>(fields: Fields): Fields & { version: string } {
  return { ...fields, version: versionOf(fields) };
}
