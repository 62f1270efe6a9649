import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import { ZELLE_CURRENCY } from "#domain/orders/payment-setup.ts";
import { getCurrencies } from "#web/api/store.ts";
import { FieldGrid } from "#web/ui/forms/fields.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { adminAction, saying } from "../ui/admin-action.ts";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import { adminLoader } from "../ui/admin-loader.ts";
import { ScreenHead } from "../ui/screen-head.tsx";
import { FORMS_PATH, getForms, positionAfter, saveForm } from "./api.ts";
import { readZelle } from "./form-values.ts";
import { ZelleFields } from "./kind-fields.tsx";
import { formTexts, useFormTexts } from "./texts.ts";

interface Loaded {
  hasDollars: boolean;
  position: number;
}

const load = adminLoader(async (api): Promise<Loaded> => {
  const [forms, currencies] = await Promise.all([getForms(api), getCurrencies(api)]);
  const hasDollars = currencies.data.some(({ short_name }) => short_name === ZELLE_CURRENCY);
  return { hasDollars, position: positionAfter(forms) };
});

const act = adminAction({
  async save({ api, fields, values }) {
    const { es, en } = formTexts;
    await saveForm(api, undefined, {
      kind: "transfer",
      name: { es: es.kinds.zelle.name },
      description: { es: es.kinds.zelle.description, en: en.kinds.zelle.description },
      settings: {
        instructions: { es: es.zelleInstructions, en: en.zelleInstructions },
        zelle: readZelle(fields),
      },
      position: values.position,
    });
    return saying("saved", FORMS_PATH);
  },
});

export { act as action, act as clientAction, load as loader, load as clientLoader };

/** Adds a transfer form with all but the account filled in. It is then edited as any other. */
export default function ZelleScreen(): ReactNode {
  const o = useFormTexts();
  const { sections } = useAdminTexts();
  const { hasDollars, position } = useLoaderData<Loaded>();
  return (
    <>
      <ScreenHead title={o.kinds.zelle.name} back={{ to: FORMS_PATH, label: sections.paymentForms }} />
      {hasDollars ? (
        <div className="panel">
          <AdminForm intent="save" preventScrollReset={false}>
            <input type="hidden" name="position" value={position} />
            <FieldGrid>
              <ZelleFields />
            </FieldGrid>
            <p className="muted">{o.zelleAbout}</p>
            <SaveButton />
          </AdminForm>
        </div>
      ) : (
        <Notice tone="info">
          {o.zelleNeedsDollars} <Link to="/admin/currencies">{o.addDollars}</Link>
        </Notice>
      )}
    </>
  );
}
