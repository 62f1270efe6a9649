import { eq } from "drizzle-orm";
import type {
  AdminPaymentForm,
  FormChange,
  ListedPaymentForm,
  PaymentFormInput,
} from "#contract/admin/payment-forms.ts";
import { movedTo } from "#domain/lists/moved-to.ts";
import { defaultDeadlineMinutes, ZELLE_CURRENCY } from "#domain/orders/payment-setup.ts";
import { type Attempt, once } from "#server/people/admin-requests/repeats.ts";
import { type Author, logChange } from "#server/people/change-log/record.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion } from "#server/platform/http/versions.ts";
import type { Services } from "#server/platform/services/services.ts";
import { lockSettings } from "../settings/row.ts";
import { nextSettings } from "./form-settings.ts";
import { type FormTerms, formsInOrder, loadFormTerms } from "./forms.ts";
import { paymentMessages } from "./messages.ts";
import { formChanges, presentForOwner } from "./present-form.ts";
import { type PaymentFormRow, paymentForms } from "./tables.ts";

declare module "#server/platform/services/services.ts" {
  interface Services {
    /** Whether any order, or any charge of one, names the form. */
    isPaymentFormUsed(db: Db, id: number): Promise<boolean>;
  }
}

function formWithId(forms: PaymentFormRow[], id: number): PaymentFormRow {
  const form = forms.find((row) => row.id === id);
  if (!form) throw new Refusal(404, paymentMessages.unknownForm);
  return form;
}

async function write(tx: Db, id: number, values: Partial<PaymentFormRow>): Promise<PaymentFormRow> {
  return onlyRow(await tx.update(paymentForms).set(values).where(eq(paymentForms.id, id)).returning());
}

async function logForm(
  tx: Db,
  author: Author,
  before: PaymentFormRow | undefined,
  after: PaymentFormRow,
): Promise<void> {
  const fields = formChanges(before, after);
  if (fields.length === 0) return;
  const summary = {
    es: `${before ? "Cambió" : "Creó"} la forma de pago «${after.name.es}»`,
    en: `${before ? "Changed" : "Created"} the payment form "${after.name.es}"`,
  };
  await logChange(tx, author, { area: "payment_forms", recordId: after.id, summary, fields });
}

export async function allForms(services: Services): Promise<ListedPaymentForm[]> {
  const terms = await loadFormTerms(services.db);
  const listed: ListedPaymentForm[] = [];
  for (const form of terms.paymentForms)
    listed.push({
      ...presentForOwner(services, form, terms),
      is_used: await services.isPaymentFormUsed(services.db, form.id),
    });
  return listed;
}

/** Creates a form, or replaces the one with that id. */
async function saveForm(
  tx: Db,
  services: Services,
  terms: FormTerms,
  author: Author,
  input: PaymentFormInput,
  id?: number,
): Promise<AdminPaymentForm> {
  await lockSettings(tx);
  const existing = id ? formWithId(await formsInOrder(tx), id) : undefined;
  if (existing && existing.kind !== input.kind) throw fieldRefusal("kind", paymentMessages.kindIsFixed);
  if (existing && input.version) requireVersion(input.version, presentForOwner(services, existing, terms));
  const settings = nextSettings(input.kind, input.settings, existing?.settings);
  const codes = settings.zelle ? [ZELLE_CURRENCY] : input.currencies;
  const unknown = codes.find((code) => !terms.currencies.some((currency) => currency.code === code));
  if (unknown) throw fieldRefusal("currencies", paymentMessages.unknownCurrency(unknown));

  const values = {
    kind: input.kind,
    name: input.name,
    description: input.description,
    currencyCodes: [...new Set(codes)],
    expiresAfterMinutes: input.expires_after_minutes ?? defaultDeadlineMinutes(input.kind),
    isActive: input.is_active,
    position: input.position ?? (existing && input.version ? existing.position : 0),
    settings,
  };
  const saved = existing
    ? await write(tx, existing.id, values)
    : onlyRow(await tx.insert(paymentForms).values(values).returning());
  await logForm(tx, author, existing, saved);
  return presentForOwner(services, saved, terms);
}

export async function addForm(
  services: Services,
  attempt: Attempt,
  input: PaymentFormInput,
): Promise<AdminPaymentForm> {
  const terms = await loadFormTerms(services.db);
  const id = await once(
    services.db,
    attempt,
    async (tx, author) => (await saveForm(tx, services, terms, author, input)).id,
  );
  return presentForOwner(services, formWithId(await formsInOrder(services.db), id), terms);
}

export async function replaceForm(
  services: Services,
  author: Author,
  id: number,
  input: PaymentFormInput,
): Promise<AdminPaymentForm> {
  const terms = await loadFormTerms(services.db);
  return services.db.transaction((tx) => saveForm(tx, services, terms, author, input, id));
}

export async function changeForm(
  services: Services,
  author: Author,
  id: number,
  change: FormChange,
): Promise<AdminPaymentForm> {
  const terms = await loadFormTerms(services.db);
  return services.db.transaction(async (tx) => {
    await lockSettings(tx);
    const forms = await formsInOrder(tx);
    const form = formWithId(forms, id);
    if (change.place !== undefined) {
      for (const [position, row] of movedTo(forms, form, change.place).entries())
        await write(tx, row.id, { position });
    }
    const saved = await write(tx, id, { isActive: change.is_active ?? form.isActive });
    const before = change.place === undefined ? form : { ...form, position: forms.indexOf(form) };
    await logForm(tx, author, before, saved);
    return presentForOwner(services, saved, terms);
  });
}

export async function deleteForm(tx: Db, services: Services, author: Author, id: number): Promise<void> {
  await lockSettings(tx);
  const isIt = eq(paymentForms.id, id);
  // Waits for an order that is being placed with the form. A later one is refused: see `refuseDeletedForm`.
  const { name } = formWithId(await tx.select().from(paymentForms).where(isIt).for("update"), id);
  if (await services.isPaymentFormUsed(tx, id)) throw new Refusal(409, paymentMessages.formInUse);
  await tx.delete(paymentForms).where(isIt);
  const summary = {
    es: `Eliminó la forma de pago «${name.es}»`,
    en: `Deleted the payment form "${name.es}"`,
  };
  await logChange(tx, author, { area: "payment_forms", recordId: id, summary });
}
