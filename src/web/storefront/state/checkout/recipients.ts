import type { Beneficiary, SavedAddress } from "#contract/beneficiaries.ts";
import type { CheckoutDefaults } from "#contract/checkout.ts";
import type { RepeatedOrder } from "#contract/checkout-page.ts";
import { fieldsOfPlace } from "#domain/delivery/chosen-place.ts";
import { BENEFICIARIES_PER_PAGE } from "#domain/store/limits.ts";
import { getBeneficiaries, getCheckoutDefaults } from "#web/api/beneficiaries.ts";
import type { ApiClient } from "#web/api/client.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";

/** What the store remembers of a signed-in buyer. */
export interface Account {
  defaults: CheckoutDefaults;
  beneficiaries: Beneficiary[];
}

/** Whom a buyer can choose without typing. */
export interface People {
  account: Account | null;
  repeat: RepeatedOrder | null;
}

/** The recipient's fields, which change together. An empty `beneficiary_id` is the buyer, and an empty page is the chosen one's. */
export const NO_RECIPIENT: FormValues = {
  beneficiary_id: "",
  beneficiary_order_id: "",
  beneficiary_page: "",
  province: "",
  municipality: "",
  address: "",
};

/** The fields of a beneficiary who is typed in for one order, as a guest's is. */
export const TYPED_PERSON = {
  name: "beneficiary_name",
  lastName: "beneficiary_lastname",
  phone: "beneficiary_phone",
  email: "beneficiary_email",
  identifier: "beneficiary_ci",
} as const;

export const NO_TYPED_PERSON: FormValues = Object.fromEntries(
  [...Object.values(TYPED_PERSON), "no_email"].map((name) => [name, ""]),
);

export function typedPersonOf(values: FormValues): FormValues | undefined {
  const names = Object.values(TYPED_PERSON);
  if (!names.some((name) => values[name])) return undefined;
  return Object.fromEntries(names.map((name) => [name, values[name] ?? ""]));
}

/** The intents of the list's buttons. Editing nobody adds a beneficiary, and `repeat` is the repeated order's person. */
export type ListIntent = `${"choose" | "page" | "edit" | "delete" | "repeat"}:${number | ""}`;

export function isListIntent(intent = ""): intent is ListIntent {
  return /^(choose|page|edit|delete|repeat):\d*$/.test(intent);
}

/** Null for a guest. */
export async function loadAccount(api: ApiClient): Promise<Account | null> {
  const { data: defaults } = await getCheckoutDefaults(api);
  return defaults && { defaults, beneficiaries: (await getBeneficiaries(api)).data.data };
}

export function findBeneficiary(account: Account, id: string | undefined): Beneficiary | undefined {
  return account.beneficiaries.find((beneficiary) => String(beneficiary.id) === id);
}

/** A form that is sent again, after a reload or a lost answer, must not save the same person twice. */
export function findTwin(saved: Beneficiary[], typed: FormValues): Beneficiary | undefined {
  return saved.find(
    ({ name, identifier }) =>
      name === typed.name?.trim() && identifier === typed.identifier?.replace(/\D/g, ""),
  );
}

export function fullName({ name, last_name }: Beneficiary): string {
  return `${name} ${last_name}`;
}

export const BUYER_NAMES: string[] = ["name", "last_name"];
export const TYPED_NAMES: string[] = [TYPED_PERSON.name, TYPED_PERSON.lastName];

export function joined(values: FormValues, names: string[]): string {
  return names
    .map((name) => values[name])
    .join(" ")
    .trim();
}

/** Undefined for a person whose name is in the form's fields. */
export function chosenName(values: FormValues, { account, repeat }: People): string | undefined {
  if (!values.beneficiary_id) return values.beneficiary_order_id ? repeat?.recipient.name : undefined;
  const saved = account && findBeneficiary(account, values.beneficiary_id);
  return saved ? fullName(saved) : "";
}

export function recipientOf(values: FormValues): FormValues {
  return Object.fromEntries(Object.keys(NO_RECIPIENT).map((name) => [name, values[name] ?? ""]));
}

function savedAddress(account: Account, id: string | undefined): FormValues {
  const saved: SavedAddress | undefined = id ? findBeneficiary(account, id) : account.defaults.own_address;
  return {
    province: saved?.province ?? "",
    municipality: saved?.municipality ?? "",
    address: saved?.address ?? "",
  };
}

export function placeKey({ province = "", municipality = "", address = "" }: FormValues): string {
  return [province, municipality, address.replace(/\r/g, "")].join("|");
}

export function savedPlace(account: Account, id: string | undefined): string {
  return placeKey(savedAddress(account, id));
}

/**
 * For values that were kept a while. `filled_place` is the address that their person had then: unless another was
 * typed over it, it follows an edit made since. A person who has been deleted takes their address along.
 */
export function withPersonAsSaved(values: FormValues, account: Account | null): FormValues {
  const id = values.beneficiary_id;
  if (!account || values.beneficiary_order_id) return values;
  if (id && !findBeneficiary(account, id)) return { ...values, ...NO_RECIPIENT };
  return id && values.filled_place === placeKey(values)
    ? { ...values, ...savedAddress(account, id) }
    : values;
}

export function startingValues(account: Account): FormValues {
  const { own_address, ...fields } = account.defaults;
  const values = Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, String(value ?? "")]),
  );
  return { ...values, ...savedAddress(account, values.beneficiary_id) };
}

/** What the place that was chosen while shopping fills in. It never moves an address, or a saved person. */
export function fieldsFor(place: string | undefined, values: FormValues = {}): FormValues {
  const { shipping_method, province = "", municipality } = fieldsOfPlace(place ?? "");
  const hasOwn = values.address || (values.beneficiary_id && values.municipality);
  return {
    ...(shipping_method && { shipping_method }),
    ...(municipality && !hasOwn && { province, municipality }),
  };
}

/** The address follows the person. One typed by hand is kept for a person who has none. */
export function choosing(id: string, values: FormValues, account: Account): FormValues {
  const next = savedAddress(account, id);
  const isTyped =
    (values.address ?? "") !== savedAddress(account, values.beneficiary_id).address || !values.address;
  const isSamePerson = id === values.beneficiary_id && !values.beneficiary_order_id && !typedPersonOf(values);
  const keepsAddress = isSamePerson
    ? Boolean(values.address) || !next.address
    : isTyped && !next.address && !values.beneficiary_order_id;
  return { beneficiary_id: id, beneficiary_order_id: "", ...(!keepsAddress && next) };
}

/** What a button of the list changes in the form. The server and the browser share this. */
export function changesFor(intent: ListIntent, values: FormValues, { account, repeat }: People): FormValues {
  const [verb, subject = ""] = intent.split(":");
  const noPlace = { province: "", municipality: "", address: "" };
  if (verb === "repeat") {
    if (!repeat || values.beneficiary_order_id) return {};
    const { beneficiary_id, ...fields } = repeat.fields;
    const chosen = { ...noPlace, ...fields, beneficiary_order_id: String(repeat.order_id) };
    return account ? { ...NO_TYPED_PERSON, ...chosen, beneficiary_id: "" } : chosen;
  }
  if (!account) return values.beneficiary_order_id ? { ...noPlace, beneficiary_order_id: "" } : {};
  // Pinned, so that the list stays where it is when the choice changes.
  const beneficiary_page = verb === "page" ? subject : String(pageShown(values, account).current);
  if (verb === "choose")
    return { ...NO_TYPED_PERSON, ...choosing(subject, values, account), beneficiary_page };
  return verb === "page" ? { beneficiary_page } : { beneficiary_page, dialog: intent };
}

/** A page that a deletion has emptied gives way to the one before it. */
export function pageShown(
  values: FormValues,
  { beneficiaries }: Account,
): { current: number; last: number; rows: Beneficiary[] } {
  const position = beneficiaries.findIndex(({ id }) => String(id) === values.beneficiary_id);
  const wanted =
    Number.parseInt(values.beneficiary_page ?? "", 10) || Math.ceil((position + 1) / BENEFICIARIES_PER_PAGE);
  const last = Math.max(1, Math.ceil(beneficiaries.length / BENEFICIARIES_PER_PAGE));
  const current = Math.max(1, Math.min(wanted, last));
  const end = current * BENEFICIARIES_PER_PAGE;
  return { current, last, rows: beneficiaries.slice(end - BENEFICIARIES_PER_PAGE, end) };
}
