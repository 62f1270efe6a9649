import type { Sum } from "../money/sums.ts";
/** What a day's money adds up to. A close stores these shapes as they are, so their names must stay. */

import type { PaymentKind } from "../orders/payment-kinds.ts";
import { moneyMoved } from "../orders/tenders.ts";
import type { Role } from "../store/roles.ts";
import type { TillEntryKind } from "./entry-kinds.ts";

/** One currency's cash. Only `expected` can be negative. */
export interface Drawer {
  currency: string;
  float: number;
  collected: number;
  change: number;
  refunded: number;
  put_in: number;
  taken_out: number;
  expected: number;
}

export interface Person {
  id: number;
  name: string;
  role: Role;
}

/** What one person took in one currency by one method, less their change and refunds. */
export interface Taking extends Sum {
  /** Null for a gateway, or someone whose account is deleted. */
  person: Person | null;
  method: PaymentKind;
  /** Null unless their cash was counted on its own. */
  handed_in: number | null;
}

export interface Figures {
  drawers: Drawer[];
  takings: Taking[];
}

export interface Count {
  currency: string;
  expected: number;
  counted: number;
  /** Negative when cash is missing. */
  difference: number;
}

type Payment = Parameters<typeof moneyMoved>[0] & Pick<Taking, "person" | "method">;
type Entry = Sum & Pick<Taking, "person"> & { kind: TillEntryKind };
type Line = Exclude<keyof Drawer, "currency" | "expected">;

/** Each line of a drawer, and whether it adds to the cash or takes from it. */
export const DRAWER_LINES: [line: Line, sign: 1 | -1][] = [
  ["float", 1],
  ["collected", 1],
  ["change", -1],
  ["refunded", -1],
  ["put_in", 1],
  ["taken_out", -1],
];
const SIGNS = new Map(DRAWER_LINES);
const LINE_OF = { float: "float", in: "put_in", out: "taken_out" } as const;

export function emptyDrawer(currency: string): Drawer {
  return { currency, float: 0, collected: 0, change: 0, refunded: 0, put_in: 0, taken_out: 0, expected: 0 };
}

/** From the day's ledger and its entries that are not voided. A hand-in moves no cash into or out of the shop. */
export function addUpDay(ledger: Payment[], entries: Entry[]): Figures {
  const drawers = new Map<string, Drawer>();
  const takings = new Map<string, Taking>();
  function add(currency: string, line: Line, amount: number): void {
    if (amount === 0) return;
    const drawer = drawers.get(currency) ?? emptyDrawer(currency);
    drawer[line] += amount;
    drawer.expected += amount * (SIGNS.get(line) ?? 0);
    drawers.set(currency, drawer);
  }
  function takingOf(person: Person | null, method: PaymentKind, currency: string): Taking {
    const key = `${person?.id} ${method} ${currency}`;
    const taking = takings.get(key) ?? { person, method, currency, amount: 0, handed_in: null };
    takings.set(key, taking);
    return taking;
  }
  for (const payment of ledger) {
    for (const { amount, currency } of moneyMoved(payment)) {
      takingOf(payment.person, payment.method, currency).amount += amount;
      const line = amount > 0 ? "collected" : payment.kind === "refund" ? "refunded" : "change";
      if (payment.method === "cash") add(currency, line, Math.abs(amount));
    }
  }
  for (const { kind, person, currency, amount } of entries) {
    if (kind === "hand_in") {
      const taking = takingOf(person, "cash", currency);
      taking.handed_in = (taking.handed_in ?? 0) + amount;
    } else add(currency, LINE_OF[kind], amount);
  }
  return {
    drawers: [...drawers.values()].sort((a, b) => a.currency.localeCompare(b.currency)),
    takings: [...takings.values()],
  };
}

export type MethodSum = Sum & { method: PaymentKind };

function byMethod(sums: MethodSum[]): MethodSum[] {
  const totals = new Map<string, MethodSum>();
  for (const { method, currency, amount } of sums) {
    const key = `${method} ${currency}`;
    totals.set(key, { method, currency, amount: amount + (totals.get(key)?.amount ?? 0) });
  }
  return [...totals.values()].filter(({ amount }) => amount !== 0);
}

/** The cash that should be in the till, and what came by each other method. */
function totalsOf({ drawers, takings }: Figures): MethodSum[] {
  return byMethod([
    ...drawers.map(({ currency, expected }) => ({ method: "cash" as const, currency, amount: expected })),
    ...takings.filter(({ method }) => method !== "cash"),
  ]);
}

/** How the totals have moved since a close. Comparing figures, not times, also catches a payment undone later. */
export function movedSince(closed: Figures, now: Figures): MethodSum[] {
  return byMethod([...totalsOf(now), ...totalsOf(closed).map((sum) => ({ ...sum, amount: -sum.amount }))]);
}

export function countOf({ drawers }: Figures, { currency, amount: counted }: Sum): Count {
  const expected = drawers.find((drawer) => drawer.currency === currency)?.expected ?? 0;
  return { currency, expected, counted, difference: counted - expected };
}

/** Whoever closes again after a shortfall must say why. */
export function hasShortfall(closes: { counts: Count[] }[]): boolean {
  return closes.at(-1)?.counts.some(({ difference }) => difference < 0) ?? false;
}
