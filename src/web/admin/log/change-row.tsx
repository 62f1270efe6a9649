import type { ReactNode } from "react";
import type { LoggedChange } from "#contract/admin/log.ts";
import type { ChangeArea } from "#domain/store/change-areas.ts";
import { withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Link } from "#web/ui/link.tsx";
import { SECTIONS, type Section } from "../layout/sections.ts";
import ui from "../ui/admin-ui.module.css";
import styles from "./log.module.css";
import { useLogTexts } from "./texts.ts";

export function sectionOf(area: ChangeArea): Section["name"] {
  if (area === "delivery") return "zones";
  return area === "payment_forms" ? "paymentForms" : area;
}

/** The record's own screen where each has one, and otherwise its section's. */
function screenOf({ area, record_id }: LoggedChange): string {
  const path = SECTIONS.owner.find(({ name }) => name === sectionOf(area))?.path ?? "/admin";
  return record_id && (area === "orders" || area === "products") ? `${path}/${record_id}` : path;
}

export function ChangeRow({ change }: { change: LoggedChange }): ReactNode {
  const o = useLogTexts();
  const { area, record_id, summary, fields } = change;
  return (
    <li className={styles.change}>
      <div className={styles.words}>
        <p className="muted">
          {change.person ?? o.automatic} · <HavanaTime instant={change.created_at} />
        </p>
        <b>{summary}</b>
        {fields.map(({ field, from, to }) => (
          <p key={`${field}${from}${to}`} className={styles.field}>
            <span className="muted">{field}: </span>
            {from !== null && (
              <>
                <del>{from}</del>{" "}
                <span role="img" aria-label={o.became}>
                  →
                </span>{" "}
              </>
            )}
            {to ?? o.none}
          </p>
        ))}
      </div>
      <div className={ui.actions}>
        <Link className={button.quiet} to={screenOf(change)} aria-label={`${o.open}: ${summary}`}>
          {o.open}
        </Link>
        {record_id && (
          <Link
            className={button.quiet}
            to={withQuery("/admin/log", { area, record_id })}
            aria-label={`${o.history}: ${summary}`}
          >
            {o.history}
          </Link>
        )}
      </div>
    </li>
  );
}
