import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { GoodsToPack } from "#contract/admin/day-planning.ts";
import { showAmount } from "#domain/catalog/quantity.ts";
import { withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { dayPath, getGoodsToPack, toPackPath } from "../days/api.ts";
import { useDayNames } from "../days/day-names.ts";
import { useDayTexts } from "../days/texts.ts";
import { PrintButton } from "../orders/print-button.tsx";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { Chips } from "../ui/chips.tsx";
import { readDay } from "../ui/list-parts.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import styles from "./calendar.module.css";

const NO_DAY = "none";

type ToPack = GoodsToPack & { day?: string };

const load = adminLoader(async (api, { query }): Promise<ToPack> => {
  const day = query.get("day") === NO_DAY ? NO_DAY : readDay(query, "day");
  return { ...(await getGoodsToPack(api, day)).data, day };
});

export { load as loader, load as clientLoader };

function Product({ name, unit, quantity, for_pickup, packed }: GoodsToPack["products"][number]): ReactNode {
  const o = useDayTexts().toPack;
  const ofWhich = [
    for_pickup > 0 && o.forPickup(showAmount(for_pickup, unit)),
    packed > 0 && o.packed(showAmount(packed, unit)),
  ].filter(Boolean);
  return (
    <li>
      <b>{showAmount(quantity, unit)}</b>{" "}
      <span className={ui.grow}>
        {name} {ofWhich.length > 0 && <small className="muted">{ofWhich.join(" · ")}</small>}
      </span>
    </li>
  );
}

export default function ToPackScreen(): ReactNode {
  const o = useDayTexts();
  const { sections } = useAdminTexts();
  const { day, days, today, deliveries, pickups, unconfirmed, products } = useLoaderData<ToPack>();
  const { short } = useDayNames(today);
  const { long } = useDayNames();
  const date = day === NO_DAY ? undefined : day;
  const chips = [...new Set([...days.map((each) => each ?? NO_DAY), ...(day ? [day] : [])])].sort();
  const back = date
    ? { to: dayPath(date), label: short(date) }
    : { to: "/admin/orders", label: sections.orders };
  return (
    <div className={`stack ${styles.narrow}`}>
      <ScreenHead title={o.toPack.title} back={back}>
        {products.length > 0 && <PrintButton />}
      </ScreenHead>
      {chips.some((each) => each !== NO_DAY) && (
        <Chips
          label={o.toPack.which}
          chips={[undefined, ...chips].map((each) => ({
            to: toPackPath(each),
            text: !each ? o.toPack.all : each === NO_DAY ? o.order.noDay : short(each),
            isCurrent: each === day,
          }))}
        />
      )}
      <div>
        {day && <h2>{date ? long(date) : o.order.noDay}</h2>}
        {products.length > 0 && <p className="muted">{o.toPack.counted(deliveries, pickups)}</p>}
        {unconfirmed > 0 && (
          <Link
            className={button.quiet}
            to={withQuery("/admin/orders", { state: "pending", delivery_day: date })}
          >
            {o.toPack.unconfirmed(unconfirmed)}
          </Link>
        )}
      </div>
      {products.length === 0 ? (
        <EmptyState icon="check" title={o.toPack.empty} />
      ) : (
        <ul className={`${ui.rows} ${styles.goods}`}>
          {products.map((product, position) => (
            <Product key={position} {...product} />
          ))}
        </ul>
      )}
    </div>
  );
}
