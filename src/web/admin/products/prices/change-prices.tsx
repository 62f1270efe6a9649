import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useLoaderData, useSearchParams } from "react-router";
import type { PriceChangePlan } from "#contract/admin/price-changes.ts";
import { readAmount } from "#domain/money/typed-amount.ts";
import { ApiError, apiContext, attempt, type Query, withQuery } from "#web/api/client.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { adminAction, saying } from "../../ui/admin-action.ts";
import { AmountField, OptionsField } from "../../ui/admin-fields.tsx";
import { AdminForm, SaveButton, useResultOf } from "../../ui/admin-form.tsx";
import ui from "../../ui/admin-ui.module.css";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { applyPriceChange, previewPriceChange } from "../api.ts";
import { type CatalogChoices, loadChoices } from "../choices.ts";
import { FilterFields, readFilters } from "../product-filters.tsx";
import { useProductTexts } from "../texts.ts";
import { PricePreview } from "./price-preview.tsx";
import { usePriceTexts } from "./texts.ts";

const FIELDS = ["search", "category", "show", "direction", "kind", "value", "step"];

/** The change as it was typed. The address holds it, so that the preview is a page of its own. */
function typedChange(values: FormValues): FormValues {
  return Object.fromEntries(FIELDS.map((name) => [name, values[name]?.trim() ?? ""]));
}

/** Two decimals of a percentage are basis points, as two of an amount are minor units. */
function forApi(values: FormValues): Query {
  return {
    ...typedChange(values),
    value: readAmount(values.value ?? ""),
    step: readAmount(values.step ?? ""),
  };
}

interface PricesData extends CatalogChoices {
  plan: PriceChangePlan | null;
}

async function load(args: LoaderFunctionArgs): Promise<PricesData> {
  const values = Object.fromEntries(new URL(args.request.url).searchParams);
  const preview = values.preview
    ? attempt(previewPriceChange(args.context.get(apiContext), forApi(values)))
    : null;
  const [choices, reply] = await Promise.all([loadChoices(args), preview]);
  return { ...choices, plan: reply && !(reply instanceof ApiError) ? reply.data : null };
}

const act = adminAction({
  async preview({ api, fields, values }) {
    fields.positiveAmount("value");
    if (fields.text("step")) fields.positiveAmount("step");
    await previewPriceChange(api, fields.checked(forApi(values)));
    return withQuery("/admin/products/prices", { ...typedChange(values), preview: 1 });
  },
  async apply({ api, values }) {
    await applyPriceChange(api, { ...forApi(values), version: values.version });
    return saying("pricesChanged", withQuery("/admin/products", readFilters(new URLSearchParams(values))));
  },
});

export { act as action, act as clientAction, load as loader, load as clientLoader };

export default function ChangePrices(): ReactNode {
  const p = useProductTexts();
  const c = usePriceTexts();
  const { categories, currency, plan } = useLoaderData<PricesData>();
  const typed = typedChange(Object.fromEntries(useSearchParams()[0]));
  const filters = readFilters(new URLSearchParams(useResultOf("preview")?.values ?? typed));
  return (
    <>
      <ScreenHead
        title={p.changePrices}
        back={{ to: withQuery("/admin/products", filters), label: p.title }}
      />
      {plan ? (
        <PricePreview plan={plan} typed={typed} />
      ) : (
        <AdminForm intent="preview" values={typed} preventScrollReset={false}>
          <section className="panel stack">
            <h2>{c.which}</h2>
            <FilterFields filters={filters} categories={categories} />
          </section>
          <section className="panel stack">
            <h2>{c.how}</h2>
            <div className={ui.columns}>
              <OptionsField
                name="direction"
                label={c.direction}
                options={[
                  ["up", c.up],
                  ["down", c.down],
                ]}
              />
              <OptionsField
                name="kind"
                label={c.kind}
                options={[
                  ["percent", c.percent],
                  ["fixed", c.fixed(currency)],
                ]}
              />
              <AmountField name="value" label={c.value} hint={c.valueHint} />
              <AmountField name="step" label={c.step} hint={c.stepHint} required={false} />
            </div>
          </section>
          <SaveButton>{c.preview}</SaveButton>
        </AdminForm>
      )}
    </>
  );
}
