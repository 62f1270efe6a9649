import type { ReactNode } from "react";
import type { Checklist } from "#contract/admin/today.ts";
import button from "#web/ui/button.module.css";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { ShareLink } from "../people/share-link.tsx";
import { useAdmin } from "../ui/admin-data.ts";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import ui from "../ui/admin-ui.module.css";
import { useTodayTexts } from "./texts.ts";
import styles from "./today.module.css";

interface Step {
  name: keyof Checklist["done"];
  text: string;
  links: [path: string, label: string][];
  /** The present setting would do for selling. */
  canAccept?: boolean;
}

function useSteps({ done, main_currency, delivery, payment_forms }: Checklist): Step[] {
  const o = useTodayTexts().checklist;
  const { store_name } = useAdmin().info;
  return [
    {
      name: "details",
      text: done.details ? store_name : o.details,
      links: [["/admin/settings/store", done.details ? o.change : o.fillIn]],
    },
    {
      name: "currency",
      text: o.currency(main_currency),
      links: [["/admin/currencies", o.change]],
      canAccept: true,
    },
    {
      name: "delivery",
      text: o.delivery[delivery],
      links: [["/admin/zones", o.change]],
      canAccept: delivery !== "none",
    },
    {
      name: "payment",
      text: o.payment(payment_forms.join(", ")),
      links: [["/admin/payment-forms", o.change]],
      canAccept: payment_forms.length > 0,
    },
    {
      name: "products",
      text: done.products ? o.hasProducts : o.products,
      links: [
        ["/admin/products/new", o.addProduct],
        ["/admin/import", o.import],
      ],
    },
    {
      name: "mail",
      text: done.mail ? o.hasMail : o.mail,
      links: [["/admin/settings/mail", done.mail ? o.change : o.setUp]],
    },
  ];
}

function StepRow({
  number,
  isDone,
  title,
  children,
}: {
  number: number;
  isDone?: boolean;
  title: string;
  children: ReactNode;
}): ReactNode {
  const o = useTodayTexts().checklist;
  return (
    <li className={styles.step}>
      <b className={isDone ? styles.done : styles.number}>
        {isDone ? <Icon name="check" size={18} /> : number}
        {isDone && <span className="visually-hidden">{o.done}</span>}
      </b>
      <div className={ui.grow}>
        <h3>{title}</h3>
        {children}
      </div>
    </li>
  );
}

export function FirstSaleChecklist({ checklist }: { checklist: Checklist }): ReactNode {
  const o = useTodayTexts().checklist;
  const { store_name } = useAdmin().info;
  const steps = useSteps(checklist);
  const { done } = checklist;
  // A store can sell without mail.
  const needed = steps.filter(({ name }) => name !== "mail");
  const doneCount = needed.filter(({ name }) => done[name]).length;
  return (
    <section className="stack">
      <div className={ui.head}>
        <h2>{o.title}</h2>
        <p className="muted" role="status">
          {o.progress(doneCount, needed.length)}
        </p>
      </div>
      <ol className={ui.rows}>
        {steps.map(({ name, text, links, canAccept }, position) => (
          <StepRow key={name} number={position + 1} isDone={done[name]} title={o.steps[name]}>
            <p className="muted">{text}</p>
            <div className={ui.actions}>
              {canAccept && !done[name] && (
                <AdminForm intent="accept" recordId={name}>
                  <SaveButton look="secondary">
                    {o.accept}
                    <span className="visually-hidden">: {o.steps[name]}</span>
                  </SaveButton>
                </AdminForm>
              )}
              {links.map(([path, label], rank) => (
                <Link
                  key={path}
                  className={done[name] || canAccept || rank > 0 ? button.quiet : button.primary}
                  to={path}
                  aria-label={`${label}: ${o.steps[name]}`}
                >
                  {label}
                </Link>
              ))}
            </div>
          </StepRow>
        ))}
        <StepRow number={steps.length + 1} title={o.share}>
          {doneCount === needed.length ? (
            <div className={styles.share}>
              <ShareLink url={checklist.store_url} message={o.shareMessage(store_name)} />
            </div>
          ) : (
            <p className="muted">{o.shareLater}</p>
          )}
        </StepRow>
      </ol>
    </section>
  );
}
