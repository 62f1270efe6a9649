import type { DeliveryMethod } from "../orders/channels.ts";
import { isClosed, type OrderState } from "../orders/order-states.ts";
import { MAX_WHATSAPP_URL_LENGTH } from "../store/limits.ts";
import type { Language } from "../text/language.ts";
import { formatDay } from "../time/day-name.ts";
import { bold, paragraphs, plain, whatsAppUrl } from "./links.ts";
import { WHATSAPP_TEXTS } from "./texts.ts";

/** Each function gives the address that opens its message. Amounts come as text, with their currency. */

export interface Chat {
  store: string;
  person: { name: string; phone: string };
}

export interface OrderNews {
  reference: string;
  state: OrderState;
  method: DeliveryMethod;
  /** What is to be paid in cash at the door. */
  cashDue?: string;
  /** The packer has something to ask. */
  isQuestion?: boolean;
  /** The one that it is promised for. */
  day?: string;
  /** That day is the news. */
  move?: { reason?: string };
}

export interface BuyersOrder extends OrderNews {
  language: Language;
  /** The order's private link. */
  url: string;
  /** Their name, when someone else receives it. */
  recipient?: string;
  address: string;
  lines: { goods: string; total: string }[];
  hasEstimate: boolean;
  discount?: string;
  shipping?: string;
  total: string;
  due?: string;
  refundDue?: string;
  isTransferReported: boolean;
}

export interface ClaimNews extends Pick<BuyersOrder, "language" | "reference" | "url"> {
  summary: string;
  /** Missing while the claim is open. */
  outcome?: string;
}

export interface Debts {
  language: Language;
  /** One for each currency. */
  sums: string[];
  orders: { reference: string; due: string; url: string }[];
}

const MOST_ADDRESS_LETTERS = 160;

function newsOf({ state, method, isQuestion, day, move }: OrderNews, language: Language): string {
  const t = WHATSAPP_TEXTS[language];
  if (isQuestion) return `${t.news.preparing} ${t.question}`;
  const isHome = method === "home_shipping";
  const when = day && !isClosed(state) && (isHome ? t.arrivesOn : t.pickUpOn)(formatDay(day, language));
  if (when && move)
    return [t.moved, when, move.reason && t.reason(plain(move.reason))].filter(Boolean).join(" ");
  if (state === "out_for_delivery") return isHome ? t.news[state] : t.readyForPickup;
  return when ? `${t.news[state]} ${when}` : t.news[state];
}

function hello({ store, person }: Chat, language: Language): string {
  return WHATSAPP_TEXTS[language].hello(plain(person.name), plain(store));
}

/** The message with as many of its `count` items as the address has room for. */
function fitted(phone: string, count: number, write: (shown: number) => string): string {
  for (let shown = count; ; shown--) {
    const url = whatsAppUrl(phone, write(shown));
    if (url.length <= MAX_WHATSAPP_URL_LENGTH || shown === 0) return url;
  }
}

/**
 * In Spanish, since a recipient is in Cuba. It names neither the buyer nor a price, as the order may be a gift, and
 * has no link, whose holder could cancel the order.
 */
export function messageToRecipient(chat: Chat, order: OrderNews): string {
  const t = WHATSAPP_TEXTS.es;
  const isToArrange = order.method === "home_shipping" && ["confirmed", "preparing"].includes(order.state);
  const text = paragraphs([
    `${hello(chat, "es")} ${t.orderToYou(order.reference)} ${newsOf(order, "es")}`,
    !isClosed(order.state) && !order.isQuestion && order.cashDue && t.cashDue(order.cashDue),
    isToArrange && !order.isQuestion && t.whenAtHome,
  ]);
  return whatsAppUrl(chat.person.phone, text);
}

function moneyNews(order: BuyersOrder): string | false {
  const t = WHATSAPP_TEXTS[order.language];
  if (order.refundDue) return t.refundDue(order.refundDue);
  if (!order.due) return !isClosed(order.state) && t.paid;
  if (order.isTransferReported) return t.reported;
  return order.cashDue && !isClosed(order.state) ? t.cashDue(order.cashDue) : t.due(order.due);
}

function summary(order: BuyersOrder, shown: number): (string | false | undefined)[][] {
  const t = WHATSAPP_TEXTS[order.language];
  const { lines, discount, shipping, method } = order;
  const letters = [...plain(order.address)];
  const address =
    letters.slice(0, MOST_ADDRESS_LETTERS).join("") + (letters[MOST_ADDRESS_LETTERS] ? "…" : "");
  const place = method === "home_shipping" ? t.deliverTo : t.pickUp;
  return [
    [
      ...lines.slice(0, shown).map(({ goods, total }) => `• ${plain(goods)}: ${total}`),
      shown < lines.length && t.moreLines(lines.length - shown),
    ],
    [
      discount && `${t.discount}: -${discount}`,
      shipping && `${t.shipping}: ${shipping}`,
      bold(`${t.total}: ${order.total}`),
      order.hasEstimate && t.estimate,
    ],
    [method !== "counter" && [place, address].filter(Boolean).join(": ")],
  ];
}

/** A new order, and a counter sale, are told in full. */
export function messageToBuyer(chat: Chat, order: BuyersOrder): string {
  const { language, reference, recipient, state, isQuestion } = order;
  const t = WHATSAPP_TEXTS[language];
  const subject = recipient ? t.orderFor(reference, plain(recipient)) : t.yourOrder(reference);
  const isNew =
    state === "pending" || state === "confirmed" || (order.method === "counter" && state === "delivered");
  const isInFull = isNew && !isQuestion && !order.move;
  // A closed order's link takes no payment.
  const isToPay = order.due && !isClosed(state) && !order.cashDue && !order.isTransferReported && !isQuestion;
  return fitted(chat.person.phone, isInFull ? order.lines.length : 0, (shown) =>
    paragraphs(
      `${hello(chat, language)} ${subject} ${newsOf(order, language)}`,
      ...(isInFull ? summary(order, shown) : []),
      [!isQuestion && moneyNews(order), isToPay ? t.payHere : t.seeHere, order.url],
    ),
  );
}

/** A greeting, and a reminder if there is a debt. */
export function messageToCustomer(chat: Chat, { language, sums, orders }: Debts): string {
  const t = WHATSAPP_TEXTS[language];
  if (orders.length === 0) return whatsAppUrl(chat.person.phone, hello(chat, language));
  return fitted(chat.person.phone, orders.length, (shown) =>
    paragraphs(
      `${hello(chat, language)} ${t.debt(sums)}`,
      [
        ...orders.slice(0, shown).map(({ reference, due, url }) => `• ${reference}: ${due}\n${url}`),
        shown < orders.length && t.moreOrders(orders.length - shown),
      ],
      t.debtThanks,
    ),
  );
}

/** A reason that does not fit is cut short. The link has all of it. */
export function messageOnClaim(
  chat: Chat,
  { language, reference, url, summary, outcome = "" }: ClaimNews,
): string {
  const letters = [...plain(outcome)];
  return fitted(chat.person.phone, letters.length, (shown) =>
    paragraphs(
      hello(chat, language),
      [WHATSAPP_TEXTS[language].claim(bold(reference)), plain(summary)],
      letters.slice(0, shown).join("") + (shown < letters.length ? "…" : ""),
      url,
    ),
  );
}
