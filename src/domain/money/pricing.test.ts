import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ONE, toThousandths } from "../catalog/quantity.ts";
import type { DiscountRule } from "./discounts.ts";
import { type PriceableProduct, priceCart } from "./pricing.ts";

const NOW = new Date("2026-06-15T12:00:00Z");
const TO_THE_CENT = { priceStep: 1, mainStep: 1, isMain: false };
const at = (offset: number) => new Date(NOW.getTime() + offset);

function product(price: number, fields: Partial<PriceableProduct> = {}): PriceableProduct {
  return {
    id: 1,
    categoryId: 1,
    price,
    salePrice: null,
    saleStartsAt: null,
    saleEndsAt: null,
    tiers: [],
    ...fields,
  };
}

function discount(fields: Partial<DiscountRule>): DiscountRule {
  const always = { startsAt: null, endsAt: null, isActive: true };
  return {
    id: 1,
    appliesTo: "cart",
    kind: "percent",
    value: 1000,
    minimumOrder: 0,
    targetIds: [1],
    ...always,
    ...fields,
  };
}

function price(
  item: PriceableProduct,
  quantity: number,
  discounts: DiscountRule[],
  exchangeRate = "1",
  shipping = 0,
) {
  return priceCart(
    [{ product: item, quantity: toThousandths(quantity) }],
    { discounts, exchangeRate, ...TO_THE_CENT, now: NOW },
    shipping,
  );
}

describe("worked figures", () => {
  test("43.08 at 20% off is 34.46, and 36 of them cost 1,240.56", () => {
    expect(price(product(4308), 36, [discount({ appliesTo: "product", value: 2000 })])).toMatchObject({
      lines: [{ unitPrice: { regular: 4308, computed: 3446 } }],
      total: 124_056,
    });
  });

  test("1.99 at 367.5 is 731.33, and three cost 2,193.99", () => {
    expect(price(product(199), 3, [], "367.5")).toMatchObject({
      lines: [{ unitPrice: { computed: 73_133 } }],
      total: 219_399,
    });
  });

  test("10% off 49.95 is 5.00, which leaves 44.95", () => {
    expect(price(product(4995), 1, [discount({})])).toMatchObject({ best: { amount: 500 }, total: 4495 });
  });

  test("20.00 off a 12.00 cart leaves its 3.00 of shipping to pay", () => {
    expect(price(product(1200), 1, [discount({ kind: "fixed", value: 2000 })], "1", 300)).toMatchObject({
      best: { amount: 1200 },
      total: 300,
    });
  });

  test("a sale and a product discount do not add up: the lower price wins", () => {
    const tenPercent = [discount({ appliesTo: "category" })];
    expect(price(product(1000, { salePrice: 800 }), 1, tenPercent).total).toBe(800);
    expect(price(product(1000, { salePrice: 950 }), 1, tenPercent).total).toBe(900);
  });

  test.each(["1", "0.925", "367.5"])("16 at 2.50 meet a minimum of 40.00 at a rate of %s", (rate) => {
    expect(price(product(250), 16, [discount({ minimumOrder: 4000 })], rate).best).not.toBeNull();
    expect(price(product(250), 15, [discount({ minimumOrder: 4000 })], rate).best).toBeNull();
  });

  test("a minimum that the shopper sees met is met", () => {
    expect(price(product(249), 16, [discount({ minimumOrder: 4000 })], "0.5").best?.amount).toBe(200);
  });

  test.each(["1", "0.925", "0.0025", "367.5"])(
    "a discount of 15 in 100 is labelled so at a rate of %s",
    (rate) => {
      // In hundreds at the lowest rate, where less would be one cent with or without the discount.
      for (const cents of [35, 45, 110, 4308].map((each) => each * (rate === "0.0025" ? 100 : 1))) {
        const { lines } = price(product(cents), 1, [discount({ appliesTo: "category", value: 1500 })], rate);
        expect(lines[0]?.unitPrice.percentOff).toBe(15);
      }
    },
  );

  test.each<[Partial<DiscountRule>, number]>([
    [{ appliesTo: "category", kind: "fixed", value: 100 }, 160],
    [{ appliesTo: "category", kind: "fixed", value: 80, minimumOrder: 100 }, 160],
    [{ appliesTo: "product", kind: "fixed", value: 80 }, 160],
    [{ appliesTo: "category", value: 10_000 }, 160],
    [{ appliesTo: "category", value: 9999 }, 2],
    [{ appliesTo: "product", value: 10_000 }, 0],
  ])("with %j, two soaps of 0.80 cost %i", (fields, total) => {
    expect(price(product(80), 2, [discount(fields)]).total).toBe(total);
  });

  test("1.50 CUP is a cent, not nothing, in dollars", () => {
    expect(price(product(150), 100, [], "0.0025").total).toBe(100);
  });

  test("a minimum order is met by exactly that subtotal, shipping apart", () => {
    const fromFifty = [discount({ minimumOrder: 5000 })];
    expect(price(product(4999), 1, fromFifty, "1", 300).best).toBeNull();
    expect(price(product(5000), 1, fromFifty).best?.amount).toBe(500);
  });
});

describe("weights and tiers", () => {
  test("a weighed line is rounded once", () => {
    expect(price(product(568), 0.3, []).total).toBe(170);
    expect(price(product(245), 2, []).total).toBe(490);
    expect(price(product(245), 0.5, []).total).toBe(123);
    // 1.005 is 1.00499… as a float.
    expect(price(product(100), 1.005, []).total).toBe(101);
  });

  test("a fixed discount counts by the weight, and leaves the line a cent", () => {
    const perPound = discount({ appliesTo: "product", kind: "fixed", value: 40, minimumOrder: 1 });
    expect(price(product(240), 2.5, [perPound]).total).toBe(500);
    expect(price(product(41), 0.1, [perPound]).total).toBe(1);
  });

  test("from a tier's quantity on every unit takes its price, unless a sale or a discount is lower", () => {
    const tiers = [
      { from: 10 * ONE, price: 55 },
      { from: 24 * ONE, price: 50 },
    ];
    expect([9, 10, 23, 24].map((cans) => price(product(65, { tiers }), cans, []).total)).toEqual([
      585, 550, 1265, 1200,
    ]);
    expect(price(product(65, { tiers, salePrice: 52 }), 10, []).total).toBe(520);
    expect(price(product(65, { tiers }), 10, [discount({ appliesTo: "product", value: 1000 })]).total).toBe(
      550,
    );
    expect(price(product(65, { tiers }), 10, [discount({ appliesTo: "product", value: 2000 })]).total).toBe(
      520,
    );
    const fromMinimum = (value: number) => [discount({ appliesTo: "product", value, minimumOrder: 100 })];
    expect([1000, 2000].map((value) => price(product(65, { tiers }), 10, fromMinimum(value)).total)).toEqual([
      550, 520,
    ]);
    expect(price(product(65, { tiers }), 10, [], "367.5").total).toBe(202_130);
  });
});

const instant = fc.constantFrom(null, null, null, at(-1), at(0), at(1));
const cents = fc.oneof(fc.nat(300), fc.nat(2_000_000));
const smallId = fc.integer({ min: 1, max: 4 });

const anyItem = fc.record({
  quantity: fc.oneof(smallId, fc.integer({ min: 1, max: 9999 })),
  product: fc.record({
    id: smallId,
    categoryId: fc.option(smallId),
    price: cents,
    salePrice: fc.option(cents, { freq: 2 }),
    saleStartsAt: instant,
    saleEndsAt: instant,
    tiers: fc.array(fc.record({ from: smallId.map((units) => units * ONE), price: cents }), { maxLength: 2 }),
  }),
});
const anyDiscount = fc.record({
  id: fc.nat(50),
  appliesTo: fc.constantFrom("cart", "product", "category"),
  kind: fc.constantFrom("percent", "fixed"),
  value: fc.oneof(fc.constantFrom(500, 1000, 5000), fc.nat(12_000)),
  minimumOrder: fc.oneof(fc.constant(0), cents),
  targetIds: fc.uniqueArray(smallId),
  isActive: fc.constantFrom(true, true, true, false),
  startsAt: instant,
  endsAt: instant,
});
const anyCase = fc.record({
  items: fc.uniqueArray(anyItem, { selector: (item) => item.product.id }),
  discounts: fc.uniqueArray(anyDiscount, { selector: ({ id }) => id, maxLength: 8 }),
  /** The rate, in ten-thousandths. */
  rate: fc.oneof(fc.constantFrom(10_000, 3_675_000, 9250), fc.integer({ min: 1, max: 10_000_000 })),
  shipping: cents,
});
type Case = typeof anyCase extends fc.Arbitrary<infer Value> ? Value : never;

function priced({ items, discounts, rate, shipping }: Case) {
  const exchangeRate = `${Math.floor(rate / 10_000)}.${String(rate % 10_000).padStart(4, "0")}`;
  const lines = items.map(({ product, quantity }) => ({ product, quantity: quantity * ONE }));
  return priceCart(lines, { discounts, exchangeRate, ...TO_THE_CENT, now: NOW }, shipping);
}

/** Multiplies by ten-thousandths as on paper: drop four digits, and go up if the first of them is 5 or more. */
function times(amount: number, tenThousandths: number): number {
  const digits = String(BigInt(amount) * BigInt(tenThousandths)).padStart(5, "0");
  return Number(digits.slice(0, -4)) + Number(digits.slice(-4) >= "5000");
}

/** The rules written a second time, with none of the code under test. */
function oracle({ items, discounts, rate, shipping }: Case) {
  const holds = (from: Date | null, until: Date | null) =>
    Number(from ?? 0) <= +NOW && +NOW < Number(until ?? Infinity);
  const running = discounts.filter((rule) => rule.isActive && holds(rule.startsAt, rule.endsAt));
  const aimsAt = (rule: DiscountRule, { id, categoryId }: PriceableProduct) =>
    rule.targetIds.some(
      (target) => target === { cart: -1, product: id, category: categoryId }[rule.appliesTo],
    );
  const off = (rule: DiscountRule, amount: number, fixed: number) =>
    Math.min(amount, rule.kind === "fixed" ? fixed : times(amount, rule.value));
  const isGift = (rule: DiscountRule) =>
    rule.appliesTo === "product" && rule.kind === "percent" && rule.value >= 10_000;
  const offUnits = (rule: DiscountRule, unit: number, total: number, fixed: number, units: number) => {
    if (isGift(rule)) return total;
    if (rule.value >= (rule.kind === "fixed" ? unit : 10_000) || total === 0) return 0;
    return Math.min(total - units, off(rule, total, fixed * units));
  };
  const sum = (amounts: number[]) => amounts.reduce((a, b) => a + b, 0);

  const lines = items.map(({ product, quantity }) => {
    const offers = running
      .filter((rule) => rule.minimumOrder === 0 && aimsAt(rule, product))
      .map((rule) => product.price - offUnits(rule, product.price, product.price, rule.value, 1));
    if (product.salePrice !== null && holds(product.saleStartsAt, product.saleEndsAt))
      offers.push(product.salePrice);
    const onShelf = Math.min(product.price, ...offers);
    offers.push(...product.tiers.filter(({ from }) => from / 1000 <= quantity).map((tier) => tier.price));
    const inMain = Math.min(product.price, ...offers);
    return {
      product,
      quantity,
      onShelf,
      unitPrice: { inMain },
      total: (times(inMain, rate) || Math.sign(inMain)) * quantity,
    };
  });
  const subtotal = sum(lines.map(({ total }) => total));

  let best = { amount: 0, id: -1 };
  for (const rule of running.sort((a, b) => a.id - b.id)) {
    const inMain = sum(lines.map((line) => line.unitPrice.inMain * line.quantity));
    if (subtotal < times(rule.minimumOrder, rate) && inMain < rule.minimumOrder) continue;
    const fixed = times(rule.value, rate) || Math.sign(rule.value);
    const kept = Number(rule.kind === "fixed" && rule.value < inMain);
    const reached = lines.filter((line) => rule.minimumOrder > 0 && aimsAt(rule, line.product));
    const amount =
      rule.appliesTo === "cart"
        ? Math.min(subtotal - kept, off(rule, subtotal, fixed))
        : sum(
            reached.map(({ onShelf, quantity, total }) => {
              const untiered = (times(onShelf, rate) || Math.sign(onShelf)) * quantity;
              return total - Math.min(total, untiered - offUnits(rule, onShelf, untiered, fixed, quantity));
            }),
          );
    if (amount > best.amount) best = { amount, id: rule.id };
  }
  return {
    lines: lines.map(({ onShelf, ...line }) => ({ ...line, quantity: line.quantity * 1000 })),
    subtotal,
    best: best.amount === 0 ? null : { amount: best.amount, discount: { id: best.id } },
    total: subtotal - best.amount + shipping,
  };
}

describe("for any cart, discounts and rate", () => {
  const always = (check: (given: Case) => void) =>
    fc.assert(fc.property(anyCase, check), { seed: 168, numRuns: 1000 });

  test("every figure, and the choice of the best discount, matches an exact oracle", () => {
    always((given) => {
      expect(priced(given)).toMatchObject(oracle(given));
    });
  });

  test("the parts are whole cents, are never negative, and add up", () => {
    always((given) => {
      const { lines, subtotal, best, total } = priced(given);
      const amounts = [
        subtotal,
        best?.amount ?? 0,
        total - given.shipping,
        ...lines.map(({ unitPrice }) => unitPrice.regular - unitPrice.computed),
      ];
      expect(amounts.filter((amount) => !Number.isSafeInteger(amount) || amount < 0)).toEqual([]);
      expect(lines.reduce((sum, line) => sum + (line.unitPrice.computed * line.quantity) / ONE, 0)).toBe(
        subtotal,
      );
      expect(total).toBe(subtotal - (best?.amount ?? 0) + given.shipping);
    });
  });

  test("the order of lines and of discounts changes nothing", () => {
    always((given) => {
      const reversed = priced({
        ...given,
        items: given.items.toReversed(),
        discounts: given.discounts.toReversed(),
      });
      reversed.best?.ofLines?.reverse();
      expect({ ...reversed, lines: reversed.lines.toReversed() }).toEqual(priced(given));
    });
  });

  test("withdrawing a cart discount never lowers the total", () => {
    always((given) => {
      for (const withdrawn of given.discounts.filter(({ appliesTo }) => appliesTo === "cart")) {
        const discounts = given.discounts.filter((rule) => rule !== withdrawn);
        expect(priced({ ...given, discounts }).total).toBeGreaterThanOrEqual(priced(given).total);
      }
    });
  });
});
