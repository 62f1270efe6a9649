import type { Context } from "hono";
import type { ChangeArea } from "#domain/store/change-areas.ts";
import type { Localized, MerchantText } from "#domain/text/language.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Environment } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { requireUser } from "../accounts/access.ts";
import type { UserRow } from "../accounts/tables.ts";
import { changeLog, type FieldChange, type ShownValue } from "./tables.ts";

/** Who is making a change, and when. A job or a command has no user. */
export interface Author {
  user: UserRow | null;
  at: Date;
}

export interface TeamAuthor extends Author {
  user: UserRow;
}

export function authorOf({ now }: Services, c: Context<Environment>): TeamAuthor {
  return { user: requireUser(c.var.visitor), at: now() };
}

export type Write<Result = void> = (tx: Db, author: TeamAuthor) => Promise<Result>;

/** Runs a route's write in a transaction, with the visitor as its author. */
export function adminWrite<Result>(
  services: Services,
  c: Context<Environment>,
  write: Write<Result>,
): Promise<Result> {
  return services.db.transaction((tx) => write(tx, authorOf(services, c)));
}

export interface Change {
  area: ChangeArea;
  recordId?: number;
  /** What was done, without who did it: "Cambió el producto «Arroz»". Never a secret or a shopper's details. */
  summary: Localized;
  fields?: FieldChange[];
}

/** Belongs in the transaction that makes the change. */
export async function logChange(tx: Db, { user, at }: Author, change: Change): Promise<void> {
  await tx.insert(changeLog).values({
    ...change,
    fields: change.fields ?? [],
    userId: user?.id,
    userName: user?.name,
    createdAt: at,
  });
}

/** Makes the summaries of one deed, each with its record's name. */
export function deedOn(es: string, en: string): (name: string) => Localized {
  return (name) => ({ es: `${es} «${name}»`, en: `${en} “${name}”` });
}

/** A record in words: each field's label and value, always in the same order. */
export type Described = [label: Localized, value: ShownValue][];

/** The fields that differ. A record that did not exist before is null. */
export function changedFields(before: Described | null, after: Described): FieldChange[] {
  return after
    .map(([field, to], position) => ({ field, from: before?.[position]?.[1] ?? null, to }))
    .filter(({ from, to }) => JSON.stringify(from) !== JSON.stringify(to));
}

export function yesOrNo(value: boolean): Localized {
  return value ? { es: "Sí", en: "Yes" } : { es: "No", en: "No" };
}

/** A merchant's text is two fields, one for each language. */
export function describedText(label: Localized, text: MerchantText | undefined): Described {
  return [
    [label, text?.es || null],
    [{ es: `${label.es} en inglés`, en: `${label.en} in English` }, text?.en || null],
  ];
}
