import { fold } from "#domain/text/text.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { SECRET } from "../columns/costs.ts";
import type { Layout } from "../common/layout.ts";
import { runMessages } from "./messages.ts";
import type { ImportRun } from "./tables.ts";

/** In a list, any figures that were not understood could be costs. */
function mayHaveCosts({ columns, program }: Layout): boolean {
  return columns.some(
    ({ takenFor, heading, isMissed }) =>
      takenFor === "cost" || SECRET.test(fold(heading)) || (isMissed && !program),
  );
}

/**
 * An owner's file with costs is closed to staff as a whole. Hiding its column would not do: a refused row may quote
 * any cell, and whoever can choose the columns can read the costs as prices.
 */
export function canOpen({ role }: UserRow, { layout }: ImportRun): boolean {
  return role === "owner" || !layout || layout.hidesCosts === true || !mayHaveCosts(layout);
}

export function requireAccess(user: UserRow, run: ImportRun): ImportRun {
  if (!canOpen(user, run)) throw new Refusal(403, runMessages.ownersOnly);
  return run;
}
