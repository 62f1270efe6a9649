import type { ReactNode } from "react";
import { useNavigation } from "react-router";
import type { AdminCurrency } from "#contract/admin/currencies.ts";
import { explainRateProblem, SOURCE_NAMES } from "#domain/money/rate-wording.ts";
import type { RateSource } from "#domain/money/rates.ts";
import { inLanguage } from "#domain/text/language.ts";
import button from "#web/ui/button.module.css";
import { FormFailure } from "#web/ui/forms/checked-form.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useAdminTexts, useLanguage } from "../texts/admin-texts.ts";
import { AmountField } from "../ui/admin-fields.tsx";
import { AdminForm, SaveButton, useResultOf } from "../ui/admin-form.tsx";
import ui from "../ui/admin-ui.module.css";
import { CURRENCIES, rateValues } from "./actions.ts";
import styles from "./currencies.module.css";
import { useCurrencyTexts } from "./texts.ts";

type Props = { currency: AdminCurrency };

function RateForm({ currency }: Props): ReactNode {
  const o = useCurrencyTexts();
  const { save } = useAdminTexts().form;
  const isBusy = useNavigation().state !== "idle";
  const result = useResultOf("rate", currency.id);
  const questioned = result?.errors?.confirm && result.values.rate;
  const { quote, rate_set_at } = currency;
  return (
    <AdminForm intent="rate" recordId={currency.id} values={rateValues(currency)} version={currency.version}>
      <input type="hidden" name="unit" value={quote.unit} />
      {questioned && <input type="hidden" name="questioned" value={questioned} />}
      <div className={styles.rate}>
        <AmountField name="rate" label={o.rate(quote.unit, quote.currency)} />
        <button type="submit" className={button.primary} disabled={isBusy}>
          {questioned ? o.confirmRate : save}
        </button>
      </div>
      <FormFailure />
      <p className="muted">
        {rate_set_at ? (
          <>
            {o.setAt} <HavanaTime instant={rate_set_at} />
          </>
        ) : (
          o.neverSet
        )}
      </p>
    </AdminForm>
  );
}

function Following({ currency, source }: Props & { source: RateSource }): ReactNode {
  const o = useCurrencyTexts();
  const language = useLanguage();
  const { id, problem, quote, version } = currency;
  return (
    <>
      <p className="muted">{o.follows(SOURCE_NAMES[source][language])}</p>
      {problem && <Notice tone="info">{explainRateProblem(source, problem, quote)[language]}</Notice>}
      {problem?.quote && (
        <AdminForm intent="accept" recordId={id}>
          <input type="hidden" name="rate" value={problem.quote.rate} />
          <input type="hidden" name="unit" value={problem.quote.unit} />
          <input type="hidden" name="seen" value={version} />
          <SaveButton>{o.accept}</SaveButton>
        </AdminForm>
      )}
      <AdminForm intent="refresh" recordId={id}>
        <SaveButton look="secondary">{o.refresh}</SaveButton>
      </AdminForm>
    </>
  );
}

export function CurrencyCard({ currency }: Props): ReactNode {
  const o = useCurrencyTexts();
  const language = useLanguage();
  const { id, short_name, source } = currency;
  return (
    <section className="panel stack" aria-label={short_name}>
      <div className={styles.heading}>
        <div className={ui.grow}>
          <h2>
            {short_name} {currency.main && <span className={ui.tag}>{o.main}</span>}
          </h2>
          <span className="muted">{inLanguage(currency.name, language)}</span>
        </div>
        <Link className={button.quiet} to={`${CURRENCIES}/${id}`} aria-label={o.optionsOf(short_name)}>
          {o.options}
        </Link>
      </div>
      {currency.main ? <p>{o.mainHint}</p> : <RateForm currency={currency} />}
      {source && <Following currency={currency} source={source} />}
    </section>
  );
}
