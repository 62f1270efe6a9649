import type { Customer } from "#contract/admin/customers.ts";
import { BLANK_FIELDS, type Fields, type Sale } from "./sale.ts";

/** Who a sale is for. Each change starts from blank fields, so that nothing of one customer's reaches another's order. */

export function withoutCustomer(sale: Sale): Sale {
  const fields = { ...BLANK_FIELDS, note: sale.fields.note };
  return {
    ...sale,
    fields,
    day: undefined,
    shipping: {},
    phones: [],
    customer: undefined,
    isCustomerRead: false,
  };
}

/** What was typed while the sale had no customer is this one's. */
export function withNewCustomer(sale: Sale, fields: Partial<Fields>): Sale {
  const from = sale.customer ? withoutCustomer(sale) : { ...sale, phones: [] };
  return { ...from, customer: "new", fields: { ...from.fields, ...fields } };
}

export function withCustomer(sale: Sale, customer: Customer): Sale {
  const { name, last_name, email, phoneFormatted: phone } = customer;
  const isTypedForThem = sale.customer === "new" && !sale.isCustomerRead;
  const from = isTypedForThem ? { ...sale, customer: undefined } : sale;
  return { ...withNewCustomer(from, { name, last_name, email, phone }), customer };
}

/** For a chat's order: sends it as their last one went, unless an address has been typed for this one. */
export function withUsual(sale: Sale, { usual }: Customer): Sale {
  const { recipient, home, shipping_method, payment, currency } = usual;
  const delivery = {
    ...home,
    shipping_method: shipping_method ?? "",
    beneficiary_name: recipient?.name ?? "",
    beneficiary_lastname: recipient?.last_name ?? "",
    beneficiary_phone: recipient?.phoneFormatted ?? "",
    beneficiary_ci: recipient?.identifier ?? "",
    beneficiary_email: recipient?.email ?? "",
  };
  return {
    ...sale,
    currency: currency ?? sale.currency,
    fields: { ...sale.fields, ...(!sale.fields.address && delivery), payment: String(payment ?? "") },
  };
}
