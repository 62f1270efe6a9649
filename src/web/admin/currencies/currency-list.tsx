import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { CurrencyBoard } from "#contract/admin/currencies.ts";
import { PESOS, quoteDirection } from "#domain/money/rates.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { reloadAfterConflict } from "../ui/admin-action.ts";
import { AmountField, OptionsField } from "../ui/admin-fields.tsx";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { listAction } from "./actions.ts";
import { getCurrencies } from "./api.ts";
import { CurrencyCard } from "./currency-card.tsx";
import { LooksFields } from "./looks-fields.tsx";
import { PRESETS, PROPOSED_PESO_STEP } from "./presets.ts";
import { useStepOptions } from "./step-field.tsx";
import { useCurrencyTexts } from "./texts.ts";

const load = adminLoader(getCurrencies);

export {
  listAction as action,
  listAction as clientAction,
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
};

/** Without a code, the dialog asks for everything. */
function AddDialog({ main, code }: { main: string; code?: string }): ReactNode {
  const o = useCurrencyTexts();
  const { unit, currency } = quoteDirection({ main, other: code ?? "" });
  const steps = useStepOptions();
  return (
    <TaskDialog
      task="add"
      recordId={code}
      title={code ? o.add(code) : o.addOther}
      submitLabel={o.addButton}
      values={code === PESOS ? { price_step: String(PROPOSED_PESO_STEP) } : undefined}
    >
      <input type="hidden" name="main" value={main} />
      {!code && (
        <>
          <TextField
            name="short_name"
            label={o.code}
            hint={o.codeHint}
            maxLength={6}
            autoCapitalize="characters"
          />
          <LooksFields />
        </>
      )}
      <AmountField
        name="rate"
        label={code ? o.rate(unit, currency) : o.otherRate(main, unit !== main)}
        hint={o.rateHint}
      />
      {code === PESOS && <OptionsField name="price_step" label={o.step} hint={o.stepHint} options={steps} />}
    </TaskDialog>
  );
}

export default function CurrencyList(): ReactNode {
  const o = useCurrencyTexts();
  const { data, has_prices } = useLoaderData<CurrencyBoard>();
  const codes = data.map(({ short_name }) => short_name);
  const [main = ""] = codes;
  const missing = PRESETS.map(({ short_name }) => short_name).filter((code) => !codes.includes(code));
  return (
    <>
      <ScreenHead title={o.title} />
      <div className={ui.columns}>
        {data.map((currency) => (
          <CurrencyCard key={currency.id} currency={currency} />
        ))}
        {data.length === 1 && !has_prices && (
          <section className="panel stack">
            <h2>{o.swapTitle}</h2>
            <p className="muted">{o.swapHint}</p>
            <div className={ui.actions}>
              {missing.map((code) => (
                <AdminForm key={code} intent="swap" recordId={code}>
                  <SaveButton look="secondary">{o.swapTo(code)}</SaveButton>
                </AdminForm>
              ))}
            </div>
          </section>
        )}
        <section className="panel stack">
          <h2>{o.addTitle}</h2>
          <div className={ui.actions}>
            {[...missing, undefined].map((code) => (
              <TaskLink
                key={code ?? ""}
                task="add"
                recordId={code}
                look="secondary"
                label={code ? o.add(code) : o.addOther}
              >
                <Icon name="plus" size={16} />
                {code ?? o.other}
              </TaskLink>
            ))}
          </div>
        </section>
      </div>
      {[...missing, undefined].map((code) => (
        <AddDialog key={code ?? ""} main={main} code={code} />
      ))}
    </>
  );
}
