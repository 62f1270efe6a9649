import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import button from "#web/ui/button.module.css";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Link } from "#web/ui/link.tsx";
import { useLanguage } from "../../texts/admin-texts.ts";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import ui from "../../ui/admin-ui.module.css";
import styles from "./order-screen.module.css";

const TEXTS = {
  es: { title: "Aviso del mensajero", done: "Dar por revisado", till: "Ver la caja de ese día" },
  en: { title: "The courier's report", done: "Mark as dealt with", till: "See that day's till" },
};

/** What a courier did without knowing that the order had changed. */
export function OpenReports({ reports }: { reports: AdminOrder["open_reports"] }): ReactNode {
  const o = TEXTS[useLanguage()];
  const last = reports.at(-1);
  if (!last) return null;
  const reasons = new Set(reports.flatMap(({ conflicts }) => conflicts.map(({ text }) => text)));
  const uncounted = reports.find(({ conflicts }) => conflicts.some(({ code }) => code === "till_closed"));
  return (
    <section className={`panel stack ${styles.reported} ${ui.screenOnly}`} aria-label={o.title}>
      <h2>{o.title}</h2>
      {reports.map(({ id, text, at }) => (
        <div key={id}>
          <p>
            <b>{text}</b>
          </p>
          <p className="muted">
            <HavanaTime instant={at} />
          </p>
        </div>
      ))}
      {[...reasons].map((text) => (
        <p key={text}>{text}</p>
      ))}
      <AdminForm intent="closeReports" recordId={last.id}>
        <div className={styles.actions}>
          <SaveButton look="secondary">{o.done}</SaveButton>
          {uncounted && (
            <Link className={button.quiet} to={`/admin/till?day=${havanaDay(new Date(uncounted.at))}`}>
              {o.till}
            </Link>
          )}
        </div>
      </AdminForm>
    </section>
  );
}
