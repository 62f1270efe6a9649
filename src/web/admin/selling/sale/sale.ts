import type { Customer } from "#contract/admin/customers.ts";
import type { ChatCandidate, ChatItem, SaleProduct } from "#contract/admin/selling.ts";
import type { StaffOrderInput } from "#contract/admin/staff-orders.ts";
import type { FormValues } from "../../../ui/forms/form-result.ts";

/** An order that staff are entering, as the browser keeps it. Figures are kept as they were typed. */

/** A typed amount means nothing in another currency, so each is kept under its own. */
export type ByCurrency = Record<string, string | undefined>;

/** Something that a message asks for, or a scanned code that no product has. */
export interface Item extends ChatItem {
  key: string;
  /** For a code, which is in `written`: how often it was scanned. */
  scans?: number;
}

/** An item, and what it has put on a line. */
export interface PlacedItem extends Item, Pick<ChatCandidate, "quantity" | "doubts"> {}

export interface Line {
  product: SaleProduct;
  quantity: string;
  price: ByCurrency;
  items: PlacedItem[];
  /** Some of it came from no message. */
  isByHand: boolean;
}

/** Named as the API names them. */
export const BLANK_FIELDS = {
  name: "",
  last_name: "",
  phone: "",
  email: "",
  beneficiary_name: "",
  beneficiary_lastname: "",
  beneficiary_phone: "",
  beneficiary_ci: "",
  beneficiary_email: "",
  shipping_method: "",
  province: "",
  municipality: "",
  address: "",
  courier_note: "",
  second_phone: "",
  gift_message: "",
  payment: "",
  pays_with: "",
  pays_with_currency: "",
  note: "",
};
export type Fields = typeof BLANK_FIELDS;

/** What is shown of a saved order until the next one is begun. */
export interface Entered {
  id: number;
  reference: string;
  currency: string;
  total: number;
  due: number;
  day?: string | null;
  change: { amount: number; currency: string }[];
  buyer: { name: string; isMobile: boolean } | null;
}

export interface Sale {
  /** Its Idempotency-Key. */
  key: string;
  currency: string;
  lines: Line[];
  /** The product whose line was added to last. */
  lastId?: number;
  /** Items that are on no line yet. */
  open: Item[];
  /** Scanned codes that have yet to be looked up, in order. */
  scans: { id: string; code: string }[];
  /** Products that wait for their weight, in order. */
  toWeigh: SaleProduct[];
  message: string;
  /** The message as it was last read, the keys of its items, and the text that named no product. */
  read: { text: string; keys: string[]; leftOut: string[] };
  /** The phones that it had, so that an edit of the text does not bring back a customer who was changed. */
  phonesRead?: string;
  /** Phones of the message that have yet to be looked up, the likeliest first. */
  phones: string[];
  /** A known one, or "new" while their fields are shown. */
  customer?: Customer | "new";
  /** The message chose the customer, so another message may choose another. */
  isCustomerRead?: boolean;
  fields: Fields;
  /** Chosen by hand, and only for that place. `isForced` takes it although it is not on offer. */
  day?: { place: string; day: string; isForced: boolean };
  shipping: ByCurrency;
  discount: ByCurrency;
  /** Typed instead of `discount`. */
  percent?: string;
  /** Undefined until its field is asked for. */
  coupon?: string;
  /** The values of `TenderFields`. */
  money: FormValues;
  isOnCredit?: boolean;
  /** What was sent and has had no clear answer. Until it has one, the sale cannot be edited. */
  sent?: StaffOrderInput;
  previous?: Entered;
}

export function blankSale(key: string, currency: string): Sale {
  return {
    key,
    currency,
    lines: [],
    open: [],
    scans: [],
    toWeigh: [],
    message: "",
    read: { text: "", keys: [], leftOut: [] },
    phones: [],
    fields: BLANK_FIELDS,
    shipping: {},
    discount: {},
    money: {},
  };
}

export function hasGoods({ lines, open, scans }: Sale): boolean {
  return lines.length + open.length + scans.length > 0;
}

export function isBegun(sale: Sale): boolean {
  const { message, customer, fields } = sale;
  return hasGoods(sale) || Boolean(message || customer || fields.address || fields.note);
}

export function withFields(sale: Sale, fields: Partial<Fields>): Sale {
  return { ...sale, fields: { ...sale.fields, ...fields } };
}
