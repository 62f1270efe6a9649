import type { Period } from "#domain/time/periods.ts";
import { asMonth } from "#domain/time/periods.ts";
import { withQuery } from "#web/api/client.ts";
import { readDay, readPage } from "../ui/list-parts.tsx";

/** What a report's address says. The API takes the same names. */
export type Choice = Partial<Record<"month" | "from" | "to" | "in" | "page", string>>;

/** A value that makes no sense counts as none, and two days may come in either order. */
export function readChoice(params: URLSearchParams): Choice {
  const [from, to] = [readDay(params, "from"), readDay(params, "to")].sort();
  return {
    month: /^2[01]\d\d-(?:0[1-9]|1[0-2])$/.exec(params.get("month") ?? "")?.[0],
    from,
    to,
    in: params.get("in") === "pesos" ? "pesos" : undefined,
    page: readPage(params),
  };
}

export function choiceOf({ from, to }: Period): Choice {
  const month = asMonth({ from, to });
  return month ? { month } : { from, to };
}

export function reportPath(choice: Choice): string {
  return withQuery("/admin/reports", choice);
}
