import type { StaffOrderInput, StaffQuote, StaffQuoteInput } from "#contract/admin/staff-orders.ts";
import { dayRatesOf } from "#domain/money/day-rates.ts";
import { formatTotal } from "#domain/money/money.ts";
import { lockWithParts } from "#server/catalog/products/sellable.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import { CouponRefusal } from "#server/orders/codes/coupons.ts";
import { collect } from "#server/orders/payments/collect.ts";
import { forTheDoorOf } from "#server/orders/placing/for-the-door.ts";
import { paysWithOf } from "#server/orders/placing/pays-with.ts";
import { placeDraft, refuseUnavailable } from "#server/orders/placing/place-draft.ts";
import { logOrderChange } from "#server/orders/records/log.ts";
import { addNote } from "#server/orders/records/write.ts";
import type { Attempt } from "#server/people/admin-requests/repeats.ts";
import { once } from "#server/people/admin-requests/repeats.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { currencyFormat } from "#server/terms/currencies/present.ts";
import { cashForStaff } from "#server/terms/payment-forms/cash-form.ts";
import type { OfferedForm } from "#server/terms/payment-forms/forms.ts";
import { chosenForm } from "#server/terms/payment-forms/forms.ts";
import type { StoreTerms } from "#server/terms/store-terms/terms.ts";
import { holdTerms } from "#server/terms/store-terms/terms.ts";
import type { Bill } from "./bill.ts";
import { billOf, departures, presentBill, refusePastLimit } from "./bill.ts";
import { staffOrderMessages } from "./messages.ts";
import { peopleOf } from "./people.ts";

const formOf = (services: Services, store: StoreTerms, { payment }: StaffQuoteInput): OfferedForm | null =>
  payment ? chosenForm(services, store, payment) : null;

export async function quoteStaffOrder(
  services: Services,
  visitor: Visitor,
  input: StaffQuoteInput,
): Promise<StaffQuote> {
  const store = await currentTerms(services);
  const form = formOf(services, store, input);
  return presentBill(await billOf(services.db, store, form, visitor, input, services.now()), store);
}

function refuseUnseenTotal(bill: Bill, store: StoreTerms, input: StaffOrderInput): void {
  const { total } = bill.priced;
  const { currency } = bill.terms;
  const { expected_total = total, expected_currency = currency.code } = input;
  if (expected_total === total && expected_currency === currency.code) return;
  const text = staffOrderMessages.totalChanged(formatTotal(total, currencyFormat(currency)));
  throw new Refusal(409, text, { extra: { data: presentBill(bill, store) } });
}

/** Places the order and takes its money, all or nothing, and gives its id. It touches no cart and no account. */
export async function enterOrder(
  services: Services,
  visitor: Visitor,
  attempt: Attempt,
  input: StaffOrderInput,
): Promise<number> {
  const people = peopleOf(input);
  const kept = await currentTerms(services);
  return once(services.db, attempt, async (tx, author) => {
    const store = await holdTerms(tx, kept);
    const form = formOf(services, store, input);
    const paymentForm = form ?? (await cashForStaff(tx, store));
    const requireLocked = await lockWithParts(
      tx,
      input.lines.map(({ product_id }) => product_id),
    );
    const bill = await billOf(tx, store, form, visitor, input, author.at);
    const { lines, terms, delivery, prices, coupon } = bill;
    requireLocked(lines.map(({ product }) => product));
    if (bill.refusal) throw bill.refusal;
    refuseUnavailable(lines, terms.language, () => ({ data: presentBill(bill, store) }));
    if (bill.code?.fault) throw new CouponRefusal(bill.code.fault);
    // Or whoever gives no name could use it without end.
    if (coupon?.maxUsesPerBuyer && !people.buyer)
      throw new CouponRefusal(staffOrderMessages.codeNeedsCustomer(coupon.code));
    refusePastLimit(bill);
    refuseUnseenTotal(bill, store, input);

    const order = await placeDraft(tx, services, {
      ...people,
      lines,
      terms,
      dayRates: dayRatesOf(store.currencies),
      delivery,
      dayWish: { day: input.delivery_day, isForced: input.any_day },
      forTheDoor: forTheDoorOf(input),
      paymentForm,
      ifMissing: input.if_missing,
      paysWith: paysWithOf(input, terms),
      entry: { userName: author.user.name, prices },
      coupon,
    }).catch((error: unknown) => {
      const isRepeated = coupon && error instanceof CouponRefusal && error.isOfBuyer;
      throw isRepeated ? new CouponRefusal(staffOrderMessages.codeUsedByCustomer(coupon.code)) : error;
    });
    await logOrderChange(tx, author, order, staffOrderMessages.entered(departures(bill)));
    const { note, tenders, change_in } = input;
    if (note) await addNote(tx, author, order, note);
    if (tenders) await collect(tx, services, author, order, { tenders, change_in, expected_paid: 0 });
    return order.id;
  });
}
