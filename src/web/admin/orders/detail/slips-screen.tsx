import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { MAX_SLIPS } from "#domain/store/limits.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { useAdmin } from "../../ui/admin-data.ts";
import { adminLoader } from "../../ui/admin-loader.ts";
import ui from "../../ui/admin-ui.module.css";
import { readIds } from "../../ui/list-parts.tsx";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { getSlips } from "../api.ts";
import { PrintButton } from "../print-button.tsx";
import { useOrderTexts } from "../texts.ts";
import { GiftSlip } from "./gift-slip.tsx";
import { Goods, SlipFoot } from "./goods.tsx";
import styles from "./order-screen.module.css";
import { Delivery } from "./people.tsx";

const load = adminLoader(async (api, { query }): Promise<AdminOrder[]> => {
  const ids = readIds(query, "ids");
  return (await getSlips(api, ids.slice(0, MAX_SLIPS).join())).data;
});

export { load as loader, load as clientLoader };

export default function SlipsScreen(): ReactNode {
  const t = useTexts().order;
  const o = useOrderTexts();
  const orders = useLoaderData<AdminOrder[]>();
  const storeName = useAdmin().info.store_name;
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
            <GiftSlip order={order} />
          </article>
        ))}
      </div>
    </>
  );
}
