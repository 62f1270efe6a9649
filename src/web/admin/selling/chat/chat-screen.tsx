import { type ReactNode, useEffect, useRef, useState } from "react";
import type { StaffOrderInput } from "#contract/admin/staff-orders.ts";
import { ApiError } from "../../../api/client.ts";
import button from "../../../ui/button.module.css";
import { Link } from "../../../ui/link.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { showAmount } from "../../amounts.ts";
import { useDayNames } from "../../days/day-names.ts";
import { useAdminTexts, useLanguage } from "../../texts/admin-texts.ts";
import { FieldReader } from "../../ui/field-reader.ts";
import { orderChatPath, WhatsAppLink } from "../../ui/whatsapp-link.tsx";
import { CustomerFinder } from "../editor/customer-finder.tsx";
import editor from "../editor/editor.module.css";
import { ProductPicker } from "../editor/product-picker.tsx";
import { DiscardButton, Editable, SaleForm, SaveBar } from "../editor/sale-form.tsx";
import { SaleLines } from "../editor/sale-lines.tsx";
import { useSelling, useSellingState } from "../editor/selling.ts";
import { useSellingTexts } from "../editor/texts.ts";
import { loadStart } from "../sale/api.ts";
import { typedAmount } from "../sale/figures.ts";
import { addOne } from "../sale/lines.ts";
import { type Entered, isBegun, type Sale } from "../sale/sale.ts";
import styles from "./chat.module.css";
import { type SaleDay, useSaleDay } from "./day-field.tsx";
import { LinkedCustomer } from "./linked-customer.tsx";
import { MessageField } from "./message-field.tsx";
import { OrderFields } from "./order-fields.tsx";
import { useChatTexts } from "./texts.ts";

export { loadStart as loader, loadStart as clientLoader };

function Saved({ order }: { order: Entered }): ReactNode {
  const o = useChatTexts();
  const { seeOrder } = useSellingTexts();
  const { id, reference, buyer, total, currency, day } = order;
  const names = useDayNames();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section className={`${editor.section} ${styles.saved}`} aria-label={o.lastOrder}>
      <h2 ref={heading} tabIndex={-1}>
        {o.saved(reference)}
      </h2>
      <p>
        {buyer?.name} · <b>{showAmount(total, currency)}</b>
        {day && ` · ${names.long(day)}`}
      </p>
      {buyer?.isMobile ? (
        <WhatsAppLink href={orderChatPath(id)} look="primary">
          {o.send}
        </WhatsAppLink>
      ) : (
        <Notice tone="info">{o.landline}</Notice>
      )}
      <Link className={button.secondary} to={`/admin/orders/${id}`}>
        {seeOrder}
      </Link>
    </section>
  );
}

/** Then they go right under the message, so that who it is and what they owe are seen without scrolling. */
const hasNamedCustomer = ({ phonesRead, isCustomerRead }: Sale): boolean =>
  Boolean(phonesRead || isCustomerRead);

function Goods(): ReactNode {
  const o = useChatTexts();
  const { sale, update } = useSelling();
  const [typed, setTyped] = useState("");
  const { leftOut } = sale.read;
  return (
    <Editable>
      <MessageField />
      {hasNamedCustomer(sale) && <CustomerFinder />}
      <SaleLines />
      {leftOut.length > 0 && (
        <p className={`muted ${styles.leftOut}`}>
          <b>{o.leftOut}</b> {leftOut.join(" · ")}
        </p>
      )}
      <ProductPicker
        usual={[]}
        label={o.addProduct}
        typed={typed}
        onType={setTyped}
        repeats
        onPick={(product) => update((each) => addOne(each, product))}
      />
    </Editable>
  );
}

function Save({ day }: { day: SaleDay }): ReactNode {
  const o = useChatTexts();
  const { badAmount } = useAdminTexts().form;
  const language = useLanguage();
  const { sale, asked, quoting, figures, submit } = useSelling();
  const isHome = asked.shipping_method === "home_shipping";

  function build(): Partial<StaffOrderInput> {
    const {
      payment,
      shipping_method,
      province,
      municipality,
      address,
      courier_note,
      pays_with,
      pays_with_currency,
      ...rest
    } = sale.fields;
    if (sale.message.trim() !== sale.read.text) throw new ApiError(422, { message: o.unread });
    const fields = new FieldReader({ language });
    const cash =
      asked.payment === undefined ? typedAmount(pays_with, pays_with_currency || asked.currency) : undefined;
    if (cash === null) fields.refuse("pays_with", badAmount);
    if (isHome && typedAmount(sale.shipping[asked.currency], asked.currency) === null)
      fields.refuse("shipping", badAmount);
    return fields.checked({
      ...rest,
      ...day.input,
      ...(isHome && { address, courier_note }),
      ...(cash && { pays_with: cash, pays_with_currency }),
    });
  }

  const toCheck =
    sale.open.filter(({ is_asked }) => is_asked).length +
    sale.lines.filter(
      (line) =>
        line.items.length > 1 ||
        line.items.some(({ doubts }) => doubts.length > 0) ||
        figures.ofLine(line).quoted?.problem,
    ).length;
  // The total is told to the customer, and only the server knows the delivery's price.
  const isPricing = asked.lines.length > 0 && !quoting.isCurrent && !quoting.failure;
  return (
    <SaveBar label={o.save} isWaiting={isPricing || sale.phones.length > 0} onSave={() => submit(build)}>
      {toCheck > 0 ? (
        <mark>{o.toCheck(toCheck)}</mark>
      ) : figures.shipping === null ? (
        o.withoutShipping
      ) : undefined}
    </SaveBar>
  );
}

export default function ChatScreen(): ReactNode {
  const selling = useSellingState("chat");
  const { sale } = selling;
  const day = useSaleDay(selling);
  return (
    <SaleForm selling={selling} className={styles.chat}>
      {sale.previous && <Saved key={sale.previous.id} order={sale.previous} />}
      <LinkedCustomer />
      <Goods key={`goods ${sale.key}`} />
      <Editable key={sale.key}>
        {!hasNamedCustomer(sale) && <CustomerFinder />}
        <OrderFields day={day} />
        <DiscardButton />
      </Editable>
      {isBegun(sale) && <Save day={day} />}
    </SaleForm>
  );
}
