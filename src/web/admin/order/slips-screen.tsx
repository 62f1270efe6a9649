import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useLoaderData } from "react-router";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { MAX_SLIPS } from "#domain/store/limits.ts";
import { apiContext } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { inOffice } from "../layout/in-office.ts";
import { useOffice } from "../layout/office-data.ts";
import { getSlips } from "../orders/api.ts";
import { useOrderTexts } from "../orders/texts.ts";
import ui from "../ui/office-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { Goods, SlipFoot } from "./goods.tsx";
import styles from "./order-screen.module.css";
import { Delivery } from "./people.tsx";
import { PrintButton } from "./print-button.tsx";

async function load({ request, context }: LoaderFunctionArgs): Promise<AdminOrder[]> {
  const ids = new URL(request.url).searchParams.get("ids")?.match(/\b[1-9]\d{0,8}\b/g) ?? [];
  return (await inOffice(getSlips(context.get(apiContext), ids.slice(0, MAX_SLIPS).join()), request)).data;
}

export const loader: typeof load = load;
export const clientLoader: typeof load = load;

export default function SlipsScreen(): ReactNode {
  const t = useTexts().order;
  const o = useOrderTexts();
  const orders = useLoaderData<AdminOrder[]>();
  const storeName = useOffice().info.store_name;
  return (
    <>
      <div className={ui.screenOnly}>
        <ScreenHead title={o.order.slips} back={{ to: "/admin/orders", label: o.list.title }}>
          <PrintButton />
        </ScreenHead>
        <p className="muted">{o.list.count(orders.length)}</p>
      </div>
      {orders.length === 0 && <EmptyState icon="bag" title={o.list.noMatchTitle} />}
      <div className={styles.slips}>
        {orders.map((order) => (
          <article key={order.id} className={`stack ${styles.slip}`}>
            <p className={styles.sender}>{storeName}</p>
            <h2>{t.title(order.reference)}</h2>
            <div className={`${ui.columns} ${styles.sheet}`}>
              <Delivery order={order} />
              <Goods order={order} />
            </div>
            <SlipFoot order={order} />
          </article>
        ))}
      </div>
    </>
  );
}
