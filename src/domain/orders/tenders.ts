/** Taking an order's money in several currencies and methods, and giving the change. */

import { type Fraction, fractionOf, roundToStep } from "../money/money.ts";
import { PESOS, quoteDirection } from "../money/rates.ts";

/** A currency, as one order takes it. */
export interface Exchange {
  currency: string;
  /** Against the order's currency, as people say it: see `quoteDirection`. Null for that currency itself. */
  rate: string | null;
  /** Cash, and what is converted into this currency, is rounded to so many minor units. */
  step: number;
}

/** So much of one currency, handed over by one method. */
export interface Tender extends Exchange {
  amount: number;
  method: "cash" | "transfer";
}

/** Cash that went back to whoever handed over more than was due. */
export interface ChangeGiven {
  amount: number;
  currency: string;
  rate: string | null;
}

export interface Settled {
  /** What the tender pays of the order, once its change is taken off. */
  value: number;
  change: ChangeGiven[];
}

/** Worth is counted in these parts of the order's minor unit, so that only the results are rounded. */
const FINE = 10n ** 18n;
const WHOLE_UNIT = 100;

/** Minor units of the exchange's currency for one of the order's. */
function perOwnUnit(own: string, { currency, rate }: Exchange): Fraction {
  const [above, below] = fractionOf(rate ?? "1");
  return quoteDirection({ main: own, other: currency }).unit === own ? [above, below] : [below, above];
}

/** Rounded up, so that converting back gives the same amount. */
function fineWorth(amount: number, own: string, exchange: Exchange): bigint {
  const [above, below] = perOwnUnit(own, exchange);
  return (BigInt(amount) * FINE * below + above - 1n) / above;
}

function amountIn(worth: bigint, own: string, exchange: Exchange, step = exchange.step): number {
  const [above, below] = perOwnUnit(own, exchange);
  return roundToStep([worth * above, FINE * below], step);
}

const rounded = (worth: bigint): number => roundToStep([worth, FINE], 1);

/** A currency, and how it is paid if that is known. */
type Means = Exchange & Partial<Pick<Tender, "method">>;

function asked(left: bigint, own: string, means: Means): number {
  const isExact = rounded(left) === 0 || (means.currency === own && means.method !== "cash");
  return isExact ? rounded(left) : Math.max(means.step, amountIn(left, own, means));
}

/** What settles `due` in that currency. Cash and converted amounts are rounded to the step, never to nothing. */
export function dueIn(due: number, own: string, means: Means): number {
  return asked(BigInt(due) * FINE, own, means);
}

/** The value of money that moves against `owed`, with no change: what `dueIn` asks for settles it exactly. */
export function valueAgainst(owed: number, own: string, money: Means & { amount: number }): number {
  return money.amount === dueIn(owed, own, money) ? owed : rounded(fineWorth(money.amount, own, money));
}

/** Each currency but the last gives whole units, since nobody has its coins. The last gives the rest. */
function changeOf(surplus: bigint, own: string, changeIn: Exchange[]): ChangeGiven[] {
  let left = surplus;
  return changeIn.map((exchange, position) => {
    const exact = amountIn(left, own, exchange, 1);
    const isLast = position === changeIn.length - 1;
    const amount = isLast ? amountIn(left, own, exchange) : exact - (exact % WHOLE_UNIT);
    left = atLeastZero(left - fineWorth(amount, own, exchange));
    return { amount, currency: exchange.currency, rate: exchange.rate };
  });
}

const atLeastZero = (worth: bigint): bigint => (worth < 0n ? 0n : worth);

/** A transfer gives no change, so it goes first. Pesos go last, since they make the best change. */
const turnOf = ({ method, currency }: Tender): number => (method !== "cash" ? 0 : currency === PESOS ? 2 : 1);

const inTurn = <Given extends Tender>(tenders: Given[]): Given[] =>
  [...tenders].sort((a, b) => turnOf(a) - turnOf(b));

function share<Given extends Tender>(
  due: number,
  own: Exchange,
  tenders: Given[],
  changeIn: Exchange[] = [],
): { tenders: (Given & Settled)[]; left: bigint } {
  let left = BigInt(due) * FINE;
  const settled = tenders.map((tender) => {
    const before = left;
    const worth = fineWorth(tender.amount, own.currency, tender);
    const isToTheCent = tender.currency === own.currency && tender.amount === rounded(before);
    const over = isToTheCent ? 0 : tender.amount - asked(before, own.currency, tender);
    left = over < 0 ? atLeastZero(before - worth) : 0n;
    const value = rounded(before) - rounded(left);
    if (over <= 0) return { ...tender, value, change: [] };
    if (tender.method !== "cash") return { ...tender, value: Math.max(value, rounded(worth)), change: [] };
    const wanted = changeIn.length > 0 ? changeIn : [own.currency === PESOS ? own : tender];
    const change = wanted.every(({ currency }) => currency === tender.currency)
      ? [{ amount: over, currency: tender.currency, rate: tender.rate }]
      : changeOf(atLeastZero(worth - before), own.currency, wanted);
    return { ...tender, value, change: change.filter(({ amount }) => amount > 0) };
  });
  return { tenders: settled, left };
}

/** What settles, in that currency, the part of `due` that those tenders leave. */
export function missingIn(due: number, own: Exchange, tenders: Tender[], means: Means): number {
  return asked(share(due, own, inTurn(tenders)).left, own.currency, means);
}

/**
 * Shares `due` among the tenders, in the order in which they count. Cash beyond it goes back as change: in
 * `changeIn`, or else in its own currency, or in pesos for an order in pesos. A transfer beyond it is paid in excess.
 */
export function settle<Given extends Tender>(
  due: number,
  own: Exchange,
  tenders: Given[],
  changeIn: Exchange[] = [],
): { tenders: (Given & Settled)[]; left: number } {
  const sorted = inTurn(tenders);
  const plain = share(due, own, sorted, changeIn);
  const isExact = ({ tenders }: typeof plain): boolean =>
    tenders.reduce((sum, { value }) => sum + value, 0) === due &&
    tenders.every(({ change }) => change.length === 0);
  const without = (position: number): Given[] => sorted.filter((_, other) => other !== position);
  // A tender of just what the others leave was rounded to its step, and settles the order only if it counts last.
  const closings = sorted.flatMap((tender, position) =>
    tender.amount === missingIn(due, own, without(position), tender)
      ? [share(due, own, [...without(position), tender], changeIn)]
      : [],
  );
  const chosen = [plain, ...closings].find(isExact) ?? plain;
  return { tenders: chosen.tenders, left: rounded(chosen.left) };
}

/**
 * What the store loses, in the order's currency, by taking these payments and giving their change at rates of
 * someone's choosing. Each currency is compared with whichever of its `known` rates makes the loss least.
 */
export function lostToRates(
  own: string,
  payments: (ChangeGiven & { change: ChangeGiven[] })[],
  known: (currency: string) => string[],
): number {
  const moved = payments.flatMap((payment) => [
    { ...payment, sign: 1n },
    ...payment.change.map((back) => ({ ...back, sign: -1n })),
  ]);
  const worthAt = (currency: string, chosen?: string): bigint =>
    moved
      .filter((money) => money.currency === currency)
      .reduce(
        (sum, { amount, rate, sign }) =>
          sum + sign * fineWorth(amount, own, { currency, rate: chosen ?? rate, step: 1 }),
        0n,
      );
  const others = new Set(moved.map(({ currency }) => currency).filter((currency) => currency !== own));
  return [...others].reduce((lost, currency) => {
    const losses = known(currency).map((rate) =>
      rounded(atLeastZero(worthAt(currency) - worthAt(currency, rate))),
    );
    return lost + Math.min(...losses);
  }, 0);
}

interface Entry {
  kind: "payment" | "refund";
  amount: number;
  currency: string;
  undone: number;
  isUndoing: boolean;
  change: ChangeGiven[];
}

/** What a ledger's entry really brought in, or took out as a negative. A mistake and its undoing moved nothing. */
export function moneyMoved(entry: Entry): { amount: number; currency: string }[] {
  const { kind, amount, currency, undone, isUndoing, change } = entry;
  if (isUndoing || undone === amount) return [];
  if (kind === "refund") return [{ amount: -amount, currency }];
  const given = change.map((back) => ({ amount: -back.amount, currency: back.currency }));
  return [{ amount: amount - undone, currency }, ...given];
}

/** The change of the last collection, given a ledger's entries in order. None once anything has come after it. */
export function latestChange(entries: { value: number; change: ChangeGiven[] }[]): ChangeGiven[] {
  const last = entries[entries.length - 1];
  if (!last || last.change.length === 0) return [];
  // A tender that paid nothing came after the one that settled the order.
  return [...(last.value === 0 ? latestChange(entries.slice(0, -1)) : []), ...last.change];
}
