import { type ReactNode, useRef, useState } from "react";
import type { StaffOrderInput } from "#contract/admin/staff-orders.ts";
import { ApiError } from "../../../api/client.ts";
import button from "../../../ui/button.module.css";
import { valuesOf } from "../../../ui/forms/form-result.ts";
import { Icon } from "../../../ui/icon.tsx";
import { reckon } from "../../money/reckon.ts";
import { TenderFields } from "../../money/tender-fields.tsx";
import { readTenders, typedIn } from "../../money/tender-form.ts";
import { Question } from "../../orders/packing/controls.tsx";
import { useLanguage } from "../../texts/admin-texts.ts";
import { FieldReader } from "../../ui/field-reader.ts";
import { EditsContext } from "../../ui/form-edits.ts";
import { CustomerFinder } from "../editor/customer-finder.tsx";
import editor from "../editor/editor.module.css";
import { DiscardButton, Editable, SaveBar } from "../editor/sale-form.tsx";
import { useSelling } from "../editor/selling.ts";
import styles from "./counter.module.css";
import { useCounterTexts } from "./texts.ts";

export const PAYMENT_ID = "payment";

/** Takes the money for a counter sale, and saves it. Whatever is left owing needs a customer. */
export function Payment(): ReactNode {
  const o = useCounterTexts();
  const language = useLanguage();
  const { sale, start, asked, quoting, figures, latest, update, submit, show } = useSelling();
  const box = useRef<HTMLFieldSetElement>(null);
  const [asksWho, setAsksWho] = useState(false);
  const { total } = figures;
  const quoted = quoting.latest?.currency === asked.currency ? quoting.latest : undefined;
  const exchanges = (quoted ?? start.currencies.find(({ code }) => code === asked.currency))?.exchanges ?? [];
  const [own, ...others] = exchanges;
  const takesMoney = total > 0 && !sale.isOnCredit;
  const reckoning = takesMoney && own ? reckon(total, [own, ...others], typedIn(sale.money)) : undefined;
  // An amount that cannot be read is not a debt.
  const missing = reckoning?.isClear ? reckoning.missing : [];
  const owed = takesMoney
    ? (missing.find(({ currency }) => currency === asked.currency)?.amount ?? 0)
    : total;

  function typedMoney(): Record<string, string> {
    const all = box.current?.form ? valuesOf(new FormData(box.current.form)) : {};
    return Object.fromEntries(Object.entries(all).filter(([name]) => /^(tenders|change_in)\./.test(name)));
  }

  function keepMoney(): void {
    // Disabled fields give no values.
    if (latest().sent || !box.current) return;
    const money = typedMoney();
    update((each) => (JSON.stringify(each.money) === JSON.stringify(money) ? each : { ...each, money }));
  }

  function build(): Partial<StaffOrderInput> {
    const fields = new FieldReader({ ...typedMoney(), language });
    const tendered = takesMoney ? fields.checked(readTenders(fields)) : {};
    const { name, last_name, phone, email } = sale.fields;
    const isNamed = name.trim() !== "" || phone.trim() !== "";
    if (owed > 0 && !isNamed) {
      setAsksWho(true);
      throw new ApiError(422, { errors: { name: [o.needsCustomer], owed: [o.whoOwes(show(owed))] } });
    }
    return { ...tendered, ...(isNamed && { name, last_name, phone, email }) };
  }

  return (
    <>
      <Editable id={PAYMENT_ID} ref={box} className={`stack ${styles.payment}`}>
        {total > 0 && (
          <section className={editor.section} aria-label={o.payment}>
            {takesMoney && (
              <EditsContext value={{ original: {}, start: sale.money, noteEdit: keepMoney }}>
                <TenderFields key={`${sale.key} ${asked.currency}`} due={total} exchanges={exchanges} />
              </EditsContext>
            )}
            <Question
              isChecked={sale.isOnCredit}
              onChange={(isOnCredit) => update((each) => ({ ...each, isOnCredit }))}
            >
              {o.onCredit}
            </Question>
          </section>
        )}
        {(asksWho || sale.isOnCredit || sale.customer) && <CustomerFinder />}
        <div className={styles.others}>
          {!(asksWho || sale.isOnCredit || sale.customer) && (
            <button type="button" className={button.quiet} onClick={() => setAsksWho(true)}>
              <Icon name="user" size={18} />
              {o.addCustomer}
            </button>
          )}
          <DiscardButton />
        </div>
      </Editable>
      <SaveBar label={o.finish} isWaiting={sale.scans.length > 0} onSave={() => submit(build)}>
        {owed === 0 ? undefined : owed === total ? o.allOwing : o.totalOwing(show(owed))}
      </SaveBar>
    </>
  );
}
