import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { AdminPaymentForm } from "#contract/admin/payment-forms.ts";
import { GATEWAY_KINDS } from "#domain/orders/payment-kinds.ts";
import { inLanguage } from "#domain/text/language.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useAdminTexts, useLanguage } from "../texts/admin-texts.ts";
import { adminAction, saying } from "../ui/admin-action.ts";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { checkValue } from "../ui/field-reader.ts";
import { LinkRow, MoveButtons, RowButton } from "../ui/row-parts.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import { changeForm, FORMS_PATH, getForms } from "./api.ts";
import styles from "./form-list.module.css";
import { useFormTexts } from "./texts.ts";

const CHOICES = ["cash", "transfer", "zelle", ...GATEWAY_KINDS] as const;

const load = adminLoader(getForms);

const act = adminAction({
  async switch({ api, recordId, fields }) {
    await changeForm(api, recordId, { is_active: fields.isChecked("value") });
    return saying("saved", FORMS_PATH);
  },
  async move({ api, recordId, fields }) {
    await changeForm(api, recordId, { place: Number(fields.text("place")) });
    return FORMS_PATH;
  },
});

export { act as action, act as clientAction, load as loader, load as clientLoader };

export default function PaymentFormList(): ReactNode {
  const o = useFormTexts();
  const language = useLanguage();
  const forms = useLoaderData<AdminPaymentForm[]>();
  return (
    <>
      <ScreenHead title={useAdminTexts().sections.paymentForms} />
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
        {CHOICES.map((kind) => (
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
