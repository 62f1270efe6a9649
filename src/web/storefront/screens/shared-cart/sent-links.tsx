import type { ReactNode } from "react";
import type { SentCart } from "#contract/shared-carts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import styles from "./shared-cart.module.css";
import { useShareTexts } from "./texts.ts";

export function SentLinks({
  links,
  result,
}: {
  links: SentCart[];
  result: FormResult | undefined;
}): ReactNode {
  const t = useShareTexts();
  if (links.length === 0) return null;
  return (
    <CheckedForm id="sent" className="panel stack" result={result}>
      <h2>{t.sent}</h2>
      <FormFailure />
      <ul className="stack">
        {links.map(({ id, line_count, has_delivery, expires_at, ordered }) => (
          <li key={id} className={styles.row}>
            <div id={`sent-${id}`}>
              <p>{t.contents(line_count, has_delivery)}</p>
              {ordered && <b>{t.ordered(ordered.is_paid)}</b>}
              <p className="muted">
                {t.expires} <HavanaTime instant={expires_at} />
              </p>
            </div>
            <button
              type="submit"
              className={button.secondary}
              name="revoke"
              value={id}
              aria-describedby={`sent-${id}`}
            >
              {t.revoke}
            </button>
          </li>
        ))}
      </ul>
    </CheckedForm>
  );
}
