import type { ReactNode } from "react";
import { data, useLoaderData } from "react-router";
import type { ListedPaymentForm } from "#contract/admin/payment-forms.ts";
import { isGatewayKind, PAYMENT_KINDS, type PaymentKind } from "#domain/orders/payment-kinds.ts";
import { GATEWAY_CURRENCIES } from "#domain/orders/payment-setup.ts";
import { MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { inLanguage } from "#domain/text/language.ts";
import { getCurrencies } from "#web/api/store.ts";
import { FieldGrid, TextField } from "#web/ui/forms/fields.tsx";
import { useAdminTexts, useLanguage } from "../texts/admin-texts.ts";
import { adminAction, orMerge, reloadAfterConflict, saying } from "../ui/admin-action.ts";
import { CheckField, OptionsField, TwoLanguageFields } from "../ui/admin-fields.tsx";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { changeForm, deleteForm, FORMS_PATH, getForms, positionAfter, saveForm } from "./api.ts";
import { DeleteTask } from "./delete-task.tsx";
import { formValues, newFormValues, readPaymentForm } from "./form-values.ts";
import { GatewayFields, TransferFields } from "./kind-fields.tsx";
import { useFormTexts } from "./texts.ts";

interface Loaded {
  kind: PaymentKind;
  /** None while it is being added. */
  form: ListedPaymentForm | undefined;
  isOnlyOffered: boolean;
  /** The store's currencies that this kind can take. */
  codes: string[];
  nextPosition: number;
}

function kindNamed(name: string | undefined): PaymentKind {
  const kind = PAYMENT_KINDS.find((known) => known === name);
  if (!kind) throw data(null, { status: 404 });
  return kind;
}

const load = adminLoader(async (api, { params }): Promise<Loaded> => {
  const [forms, currencies] = await Promise.all([getForms(api), getCurrencies(api)]);
  const form = forms.find(({ id }) => String(id) === params.id);
  const kind = kindNamed(form?.kind ?? params.kind);
  const codes = currencies.data
    .map(({ short_name }) => short_name)
    .filter((code) => !isGatewayKind(kind) || GATEWAY_CURRENCIES[kind].includes(code));
  const isOnlyOffered = forms.every((each) => each.is_offered === (each === form));
  return {
    kind,
    form,
    isOnlyOffered,
    codes,
    nextPosition: positionAfter(forms),
  };
});

const act = adminAction({
  async save(submission) {
    const { api, params, values } = submission;
    await orMerge(
      saveForm(api, params.id, readPaymentForm(kindNamed(values.kind), submission)),
      values,
      formValues,
    );
    return saying("saved", FORMS_PATH);
  },
  async delete({ api, params: { id = "" } }) {
    await deleteForm(api, id);
    return saying("deleted", FORMS_PATH);
  },
  async switchOff({ api, params: { id = "" } }) {
    await changeForm(api, id, { is_active: false });
    return saying("saved", FORMS_PATH);
  },
});

export {
  act as action,
  act as clientAction,
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
};

function CurrencyFields({ kind, codes }: Pick<Loaded, "kind" | "codes">): ReactNode {
  const o = useFormTexts();
  const hasChoice = !isGatewayKind(kind) || GATEWAY_CURRENCIES[kind].length > 1;
  return (
    <section className="panel stack">
      <h2>{o.currencies}</h2>
      <p className="muted">
        {isGatewayKind(kind) && `${o.takes(GATEWAY_CURRENCIES[kind].join(", "))} `}
        {codes.length > 1 && o.allCurrencies}
      </p>
      <div className={ui.actions}>
        {hasChoice && codes.map((code) => <CheckField key={code} name={`currency.${code}`} label={code} />)}
      </div>
      {codes.length > 1 && (
        <OptionsField
          name="preferred"
          label={o.preferred}
          hint={o.preferredHint}
          required={false}
          options={[["", o.firstCurrency], ...codes.map((code) => [code, code] as const)]}
        />
      )}
    </section>
  );
}

export default function PaymentFormScreen(): ReactNode {
  const o = useFormTexts();
  const language = useLanguage();
  const { sections } = useAdminTexts();
  const { kind, form, isOnlyOffered, codes, nextPosition } = useLoaderData<Loaded>();
  const isZelle = Boolean(form?.settings?.zelle);
  return (
    <>
      <ScreenHead
        title={form ? inLanguage(form.name, language) : o.kinds[kind].name}
        back={{ to: FORMS_PATH, label: sections.paymentForms }}
      />
      <AdminForm
        intent="save"
        values={form ? formValues(form) : newFormValues(kind)}
        version={form?.version}
        preventScrollReset={false}
      >
        <input type="hidden" name="kind" value={kind} />
        {!form && <input type="hidden" name="position" value={nextPosition} />}
        <section className="panel stack">
          <h2>{o.shown}</h2>
          <FieldGrid>
            <TwoLanguageFields name="name" label={o.name} maxLength={MAX_NAME_LENGTH} />
            <TwoLanguageFields name="description" label={o.description} maxLength={300} rows={2} />
          </FieldGrid>
          <CheckField name="is_active" label={o.isActive} />
        </section>
        {kind === "transfer" && <TransferFields isZelle={isZelle} />}
        {isGatewayKind(kind) && <GatewayFields kind={kind} saved={form?.gateway} />}
        <div className={ui.columns}>
          {!isZelle && <CurrencyFields kind={kind} codes={codes} />}
          <section className="panel stack">
            <TextField
              name="deadline"
              label={kind === "cash" ? o.cashDeadline : o.deadline}
              hint={kind === "cash" ? o.cashDeadlineHint : o.deadlineHint}
              inputMode="numeric"
            />
            <OptionsField name="unit" label={o.unit} options={Object.entries(o.units)} />
          </section>
        </div>
        <SaveButton />
      </AdminForm>
      {form && <DeleteTask form={form} isOnlyOffered={isOnlyOffered} />}
    </>
  );
}
