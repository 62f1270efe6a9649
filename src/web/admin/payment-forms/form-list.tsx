import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useLoaderData } from "react-router";
import type { AdminPaymentForm } from "#contract/admin/payment-forms.ts";
import { PAYMENT_KINDS } from "#domain/orders/payment-kinds.ts";
import { inLanguage } from "#domain/text/language.ts";
import { apiContext } from "#web/api/client.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { inOffice } from "../layout/in-office.ts";
import { useLanguage, useOfficeTexts } from "../texts/office-texts.ts";
import { checkValue } from "../ui/field-reader.ts";
import { type OfficeAction, officeAction, saying } from "../ui/office-action.ts";
import ui from "../ui/office-ui.module.css";
import { LinkRow, MoveButtons, RowButton } from "../ui/row-parts.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import { changeForm, FORMS_PATH, getForms } from "./api.ts";
import styles from "./form-list.module.css";
import { useFormTexts } from "./texts.ts";

function load({ request, context }: LoaderFunctionArgs): Promise<AdminPaymentForm[]> {
  return inOffice(getForms(context.get(apiContext)), request);
}

export const loader: typeof load = load;
export const clientLoader: typeof load = load;

const act = officeAction({
  async switch({ api, fields }) {
    await changeForm(api, fields.text("record_id"), { is_active: fields.isChecked("value") });
    return saying("saved", FORMS_PATH);
  },
  async move({ api, fields }) {
    await changeForm(api, fields.text("record_id"), { place: Number(fields.text("place")) });
    return FORMS_PATH;
  },
});

export const action: OfficeAction = act;
export const clientAction: OfficeAction = act;

export default function PaymentFormList(): ReactNode {
  const o = useFormTexts();
  const language = useLanguage();
  const forms = useLoaderData<AdminPaymentForm[]>();
  return (
    <>
      <ScreenHead title={useOfficeTexts().sections.paymentForms} />
      {!forms.some(({ is_offered }) => is_offered) && <Notice tone="error">{o.noneOffered}</Notice>}
      <ul className={ui.rows}>
        {forms.map((form, place) => {
          const name = inLanguage(form.name, language);
          return (
            <li key={form.id} className={ui.item}>
              <div className={ui.about}>
                <Link className={styles.name} to={`${FORMS_PATH}/${form.id}`}>
                  {name}
                </Link>
                <span className={form.not_offered_because ? styles.problem : "muted"}>
                  {form.not_offered_because
                    ? o.notOffered[form.not_offered_because]
                    : [o.offered, ...form.currencies].join(" · ")}
                </span>
              </div>
              <RowButton intent="switch" recordId={form.id} value={checkValue(!form.is_active)} of={name}>
                {form.is_active ? o.switchOff : o.switchOn}
              </RowButton>
              <MoveButtons recordId={form.id} name={name} place={place} count={forms.length} />
            </li>
          );
        })}
      </ul>
      <h2>{o.add}</h2>
      <ul className={ui.rows}>
        {PAYMENT_KINDS.map((kind) => (
          <LinkRow
            key={kind}
            to={`${FORMS_PATH}/new/${kind}`}
            icon="plus"
            title={o.kinds[kind].name}
            text={o.kinds[kind].description}
          />
        ))}
      </ul>
    </>
  );
}
