import type { ReactNode } from "react";
import type { PriceChangePlan } from "#contract/admin/price-changes.ts";
import { inLanguage } from "#domain/text/language.ts";
import { withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { showAmount } from "../../amounts.ts";
import { useAdminTexts, useLanguage } from "../../texts/admin-texts.ts";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import ui from "../../ui/admin-ui.module.css";
import { usePriceTexts } from "./texts.ts";

export function PricePreview({ plan, typed }: { plan: PriceChangePlan; typed: FormValues }): ReactNode {
  const c = usePriceTexts();
  const { productCount } = useAdminTexts();
  const language = useLanguage();
  const size = `${typed.value}\u00a0${typed.kind === "percent" ? "%" : plan.currency}`;
  const move = (from: number, to: number): ReactNode => (
    <>
      {showAmount(from, plan.currency)} {c.becomes} <b>{showAmount(to, plan.currency)}</b>
    </>
  );
  return (
    <AdminForm intent="apply" version={plan.version} preventScrollReset={false}>
      {Object.entries(typed).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <h2>{c.summary(typed.direction === "up", size, productCount(plan.count))}</h2>
      <p className="muted">{c.examples}</p>
      <ul className={ui.rows}>
        {plan.examples.map(({ id, name, before, after }) => (
          <li key={id} className={ui.row}>
            <span className={ui.grow}>
              <b>{inLanguage(name, language)}</b>
              <span>{move(before.price, after.price)}</span>
              {before.sale_price !== null && after.sale_price !== null && (
                <span className="muted">
                  {c.sale}: {move(before.sale_price, after.sale_price)}
                </span>
              )}
              {before.tiers.map(({ from, price }, place) => (
                <span key={from} className="muted">
                  {c.tier(from)}: {move(price, after.tiers[place]?.price ?? price)}
                </span>
              ))}
            </span>
          </li>
        ))}
      </ul>
      <SaveButton>{c.apply}</SaveButton>
      <div>
        <Link className={button.quiet} to={withQuery("/admin/products/prices", typed)} replace>
          {c.edit}
        </Link>
      </div>
    </AdminForm>
  );
}
