import { eq } from "drizzle-orm";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { ONE } from "#domain/catalog/quantity.ts";
import { PROVINCES } from "#domain/cuba/provinces.ts";
import { dayRatesOf } from "#domain/money/day-rates.ts";
import { priceCart } from "#domain/money/pricing.ts";
import type { Channel } from "#domain/orders/channels.ts";
import type { OrderState } from "#domain/orders/order-states.ts";
import { fold } from "#domain/text/text.ts";
import { DAY, HOUR } from "#domain/time/durations.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import { ledgerEntries } from "#server/orders/ledger/tables.ts";
import { type OrderDraft, recordOrder } from "#server/orders/records/record.ts";
import { type OrderRow, orderHistory, orders } from "#server/orders/records/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { loadStoreTerms, termsFor } from "#server/terms/store-terms/terms.ts";
import type { Delivery } from "#server/terms/zones/delivery.ts";
import { type DeliveryChoice, planDelivery } from "#server/terms/zones/delivery.ts";
import { STAPLE_SKUS } from "./catalog/index.ts";
import type { Random } from "./random.ts";

const ORDER_COUNT = 80;
const HISTORY_DAYS = 60;
const CANCELLED_EVERY = 16;
/** Of every ten orders. */
const CHANNEL_TURNS: Channel[] = [
  "web",
  "chat",
  "web",
  "counter",
  "web",
  "chat",
  "web",
  "counter",
  "web",
  "chat",
];
/** The neighbours who order by chat. */
const REGULAR_COUNT = 7;

/** Bought far more in the last week than before, which is what makes a trend. */
const RISING_SKUS = ["HOG-001", "FRU-003", "BEB-006", "HOG-002", "DUL-007", "LAC-003", "COM-002", "FRU-004"];

const NAMES = ["Yanet", "Osmany", "Caridad", "Lázaro", "Dayana", "Ernesto", "Mercedes", "Yoel", "Odalys"];
const SURNAMES = ["Pérez", "Rodríguez", "Díaz", "Hernández", "Valdés", "Suárez", "Castillo", "Fonseca"];
const STREETS = ["Martí", "Maceo", "Céspedes", "Agramonte", "Independencia"];

/** The states after the first, each with the hours since the order was placed. */
type Journey = [state: OrderState, hours: number][];
const DELIVERED: Journey = [
  ["confirmed", 1],
  ["preparing", 3],
  ["out_for_delivery", 19],
  ["delivered", 23],
];
const CANCELLED: Journey = [
  ["confirmed", 1],
  ["cancelled", 4],
];

const JOURNEYS: Record<Channel, Journey> = { web: DELIVERED, chat: DELIVERED.slice(1), counter: [] };

function someone(random: Random): { name: string; lastName: string; phone: string; email: string } {
  const [name, surname] = [random.pick(NAMES), random.pick(SURNAMES)];
  return {
    name,
    lastName: `${surname} ${random.pick(SURNAMES)}`,
    phone: `+535123${random.between(1000, 9999)}`,
    email: `${fold(name)}.${fold(surname)}@example.com`,
  };
}

function someAddress(random: Random): string {
  const cross = random.between(1, 20);
  return `Calle ${random.pick(STREETS)} #${random.between(10, 499)} e/ ${cross} y ${cross + 2}`;
}

function somePeople(random: Random): Pick<OrderDraft, "buyer" | "beneficiary"> {
  const birth = `${random.between(45, 99)}0${random.between(1, 9)}${random.between(10, 28)}`;
  return {
    buyer: { ...someone(random), address: someAddress(random) },
    beneficiary: { ...someone(random), identifier: `${birth}${random.between(10_000, 59_999)}` },
  };
}

/** About half of the orders stay in Havana. */
function someDestination(random: Random): DeliveryChoice {
  const province = random.pick(random.pick([PROVINCES, PROVINCES.filter(({ code }) => code === "23")]));
  return {
    shipping_method: "home_shipping",
    province: province.name,
    municipality: random.pick(province.municipalities).name,
    address: someAddress(random),
  };
}

type Sale = Pick<OrderDraft, "buyer" | "beneficiary"> & { destination?: DeliveryChoice };

/** The first to order by chat become the regulars, who order for themselves. The counter asks for nobody's name. */
function saleBy(channel: Channel, stranger: Sale, regulars: Sale[], turn: number): Sale {
  if (channel === "web") return stranger;
  if (channel === "counter") return { buyer: null, beneficiary: null };
  const returning = regulars.length === REGULAR_COUNT && regulars[turn % REGULAR_COUNT];
  if (returning) return returning;
  const { beneficiary } = stranger;
  const buyer = beneficiary && {
    name: beneficiary.name,
    lastName: beneficiary.lastName,
    phone: beneficiary.phone,
    email: "",
    address: "",
  };
  const regular = { ...stranger, buyer };
  regulars.push(regular);
  return regular;
}

function someBasket(
  random: Random,
  products: Sellable[],
  isRecent: boolean,
): { product: Sellable; quantity: Quantity }[] {
  const among = (skus: string[]): Sellable[] => products.filter(({ sku }) => skus.includes(sku ?? ""));
  const favourites = among(isRecent ? RISING_SKUS : STAPLE_SKUS);
  const shelves = [among(STAPLE_SKUS), favourites, favourites, favourites, products, products];
  const chosen = new Set(shelves.slice(0, random.between(3, 6)).map((shelf) => random.pick(shelf)));
  return [...chosen].map((product) => ({
    product,
    quantity: random.between(1, product.price > 2000 ? 2 : 3) * ONE,
  }));
}

async function follow(tx: Db, order: OrderRow, journey: Journey): Promise<void> {
  for (const [state, hours] of journey) {
    const createdAt = new Date(order.createdAt.getTime() + hours * HOUR);
    await tx.insert(orderHistory).values({ orderId: order.id, state, author: "merchant", createdAt });
  }
  const [state] = journey.at(-1) ?? [order.state];
  const paid = state === "delivered" ? order.total : 0;
  await tx.update(orders).set({ state, paid }).where(eq(orders.id, order.id));
  if (paid === 0) return;
  await tx.insert(ledgerEntries).values({
    orderId: order.id,
    kind: "payment",
    amount: paid,
    value: paid,
    dayRates: order.dayRates,
    currency: order.currency.short_name,
    method: "cash",
    // Paid as it was placed, so that the demo opens with nothing in today's till.
    createdAt: order.createdAt,
  });
}

/** Finished orders, oldest first. They leave stock alone: the catalogue's counts are what is left today. */
export async function addPastOrders(tx: Db, products: Sellable[], now: Date, random: Random): Promise<void> {
  const store = await loadStoreTerms(tx);
  const paymentForm = onlyRow(await tx.select().from(paymentForms).where(eq(paymentForms.kind, "cash")));
  const regulars: Sale[] = [];
  for (let number = 1; number <= ORDER_COUNT; number++) {
    // The newest order is a day old, which gives it time to be delivered.
    const daysAgo = 1 + ((HISTORY_DAYS - 1) * (ORDER_COUNT - number)) / ORDER_COUNT;
    const placedAt = new Date(now.getTime() - daysAgo * DAY - random.between(0, 6 * HOUR));
    const channel = CHANNEL_TURNS[number % CHANNEL_TURNS.length] ?? "web";
    const onTheWeb = random.pick(["USD", "USD", "CUP", "CUP", "EUR"]);
    const visitor = { language: "es" as const, currencyCode: channel === "web" ? onTheWeb : "CUP" };
    const terms = termsFor(store, visitor, placedAt);
    const destination = someDestination(random);
    const onSale = products.filter(({ createdAt }) => createdAt < placedAt);
    const lines = someBasket(random, onSale, daysAgo < 7);
    const sale = saleBy(channel, { ...somePeople(random), destination }, regulars, number);
    const delivery: Delivery = sale.destination
      ? planDelivery(sale.destination, store, terms)
      : { method: "counter", amount: 0 };
    const entry =
      channel === "web" ? undefined : { userName: "Yusimí", prices: { unitPrices: new Map(), discount: 0 } };
    const draft = {
      ...sale,
      lines,
      terms,
      dayRates: dayRatesOf(store.currencies),
      delivery,
      paymentForm,
      entry,
    };
    const { order } = await recordOrder(tx, draft, priceCart(lines, terms, delivery.amount), {
      expiresAt: null,
      deliveryDay: null,
    });
    await follow(tx, order, number % CANCELLED_EVERY === CANCELLED_EVERY / 2 ? CANCELLED : JOURNEYS[channel]);
  }
}
