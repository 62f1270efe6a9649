import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useLoaderData } from "react-router";
import type { CurrencyBoard } from "#contract/admin/currencies.ts";
import { quoteDirection } from "#domain/money/rates.ts";
import { apiContext } from "#web/api/client.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { inOffice } from "../layout/in-office.ts";
import { type OfficeAction, reloadAfterConflict } from "../ui/office-action.ts";
import { AmountField } from "../ui/office-fields.tsx";
import { OfficeForm, SaveButton } from "../ui/office-form.tsx";
import ui from "../ui/office-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { listAction } from "./actions.ts";
import { getCurrencies } from "./api.ts";
import { CurrencyCard } from "./currency-card.tsx";
import { LooksFields } from "./looks-fields.tsx";
import { PRESETS } from "./presets.ts";
import { useCurrencyTexts } from "./texts.ts";

function load({ request, context }: LoaderFunctionArgs): Promise<CurrencyBoard> {
  return inOffice(getCurrencies(context.get(apiContext)), request);
}

export const loader: typeof load = load;
export const clientLoader: typeof load = load;
export const action: OfficeAction = listAction;
export const clientAction: OfficeAction = listAction;
export const shouldRevalidate: typeof reloadAfterConflict = reloadAfterConflict;

/** Without a code, it asks for everything. */
function AddDialog({ main, code }: { main: string; code?: string }): ReactNode {
  const o = useCurrencyTexts();
  const { unit, currency } = quoteDirection({ main, other: code ?? "" });
  return (
    <TaskDialog task="add" recordId={code} title={code ? o.add(code) : o.addOther} submitLabel={o.addButton}>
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
                <OfficeForm key={code} intent="swap" recordId={code}>
                  <SaveButton look="secondary">{o.swapTo(code)}</SaveButton>
                </OfficeForm>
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
