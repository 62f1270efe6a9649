import type { ReactNode } from "react";
import { data, useLoaderData } from "react-router";
import type { AdminCurrency, CurrencyBoard } from "#contract/admin/currencies.ts";
import { conversionOf, convertPrice } from "#domain/money/money.ts";
import { SOURCE_NAMES } from "#domain/money/rate-wording.ts";
import { RATE_SOURCES, showQuote } from "#domain/money/rates.ts";
import { useField } from "#web/ui/forms/checked-form.tsx";
import { FieldGrid, TextField } from "#web/ui/forms/fields.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { showAmount } from "../amounts.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import { reloadAfterConflict } from "../ui/admin-action.ts";
import { AmountField, OptionsField } from "../ui/admin-fields.tsx";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { useChoice } from "../ui/use-choice.ts";
import { CURRENCIES, currencyAction, currencyValues } from "./actions.ts";
import { getCurrencies } from "./api.ts";
import { LooksFields } from "./looks-fields.tsx";
import type { Sample } from "./step-field.tsx";
import { getSamples, StepField } from "./step-field.tsx";
import { useCurrencyTexts } from "./texts.ts";

interface Screen {
  board: CurrencyBoard;
  currency: AdminCurrency;
  samples: Sample[];
}

const EXAMPLE_PRICE = 1000_00;

const load = adminLoader(async (api, { params }): Promise<Screen> => {
  const [board, samples] = await Promise.all([getCurrencies(api), getSamples(api)]);
  const currency = board.data.find(({ id }) => String(id) === params.id);
  if (!currency) throw data(null, { status: 404 });
  return { board, currency, samples };
});

export {
  currencyAction as action,
  currencyAction as clientAction,
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
};

/** Without scripts, every field shows. */
function SourceFields({ board, currency }: Screen): ReactNode {
  const o = useCurrencyTexts();
  const language = useLanguage();
  const isHydrated = useHydrated();
  const [source, sourceField] = useChoice("source");
  const hasError = [useField("margin"), useField("bound")].some(({ error }) => error);
  const sources = RATE_SOURCES.map((name) => [name, SOURCE_NAMES[name][language]] as const);
  return (
    <>
      <div hidden={currency.main}>
        <OptionsField
          {...sourceField}
          label={o.source}
          hint={o.sourceHint}
          required={false}
          options={[["", o.byHand], ...sources]}
        />
      </div>
      <div hidden={currency.main || (isHydrated && !source && !hasError)}>
        <FieldGrid>
          <TextField
            name="margin"
            label={o.margin}
            hint={o.marginHint(currency.short_name)}
            required={false}
            autoComplete="off"
          />
          <AmountField name="bound" label={o.bound} hint={o.boundHint} required={false} />
          {(source === "eltoque" || !isHydrated) && (
            <TextField
              name="token"
              label={o.token}
              hint={board.has_eltoque_token ? o.tokenKept : o.tokenHint}
              required={false}
              autoComplete="off"
              autoCapitalize="none"
              spellCheck={false}
              wide
            />
          )}
        </FieldGrid>
      </div>
    </>
  );
}

function MainDialog({ board, currency }: Screen): ReactNode {
  const o = useCurrencyTexts();
  const { short_name: code, quote, version } = currency;
  const before = showAmount(EXAMPLE_PRICE, board.data[0]?.short_name ?? "");
  return (
    <TaskDialog
      task="main"
      title={o.makeMainTitle(code)}
      submitLabel={board.has_prices ? o.convert : o.makeMain}
      isQuestion
    >
      <input type="hidden" name="seen" value={version} />
      {board.has_prices ? (
        <>
          <input type="hidden" name="convert" value="on" />
          <p>{o.converts(code, showQuote(quote))}</p>
          <p>
            <b>
              {o.convertsExample(
                before,
                showAmount(convertPrice(EXAMPLE_PRICE, conversionOf(currency)), code),
              )}
            </b>
          </p>
          <p className="muted">{o.convertsCaveat}</p>
        </>
      ) : (
        <p>{o.nothingToConvert}</p>
      )}
    </TaskDialog>
  );
}

export default function CurrencyScreen(): ReactNode {
  const o = useCurrencyTexts();
  const screen = useLoaderData<Screen>();
  const { currency } = screen;
  return (
    <>
      <ScreenHead title={o.optionsOf(currency.short_name)} back={{ to: CURRENCIES, label: o.title }} />
      <div className="panel">
        <AdminForm
          intent="edit"
          preventScrollReset={false}
          values={currencyValues(currency)}
          version={currency.version}
        >
          <StepField {...screen} />
          <SourceFields {...screen} />
          <FieldGrid>
            <LooksFields />
          </FieldGrid>
          <SaveButton />
        </AdminForm>
      </div>
      {!currency.main && (
        <>
          <div className={ui.actions}>
            <TaskLink task="main" look="secondary">
              {o.makeMain}
            </TaskLink>
            <TaskLink task="remove" look="secondary">
              {o.remove}
            </TaskLink>
          </div>
          <MainDialog {...screen} />
          <TaskDialog
            task="remove"
            title={o.removeTitle(currency.short_name)}
            submitLabel={o.remove}
            isQuestion
          >
            <p>{o.removeText}</p>
          </TaskDialog>
        </>
      )}
    </>
  );
}
