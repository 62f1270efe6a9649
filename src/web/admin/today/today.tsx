import type { ReactNode } from "react";
import { redirect, useLoaderData, useSearchParams } from "react-router";
import type { Today } from "#contract/admin/today.ts";
import { SALES_PERIODS } from "#domain/store/sales-periods.ts";
import { STAND_IN_OWNER } from "#domain/store/team.ts";
import { getSessionUser } from "#web/api/accounts.ts";
import { ApiError, withQuery } from "#web/api/client.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import type { ApiClient } from "../../api/client.ts";
import { InstallButton } from "../layout/installing.tsx";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { adminAction } from "../ui/admin-action.ts";
import { useAdmin } from "../ui/admin-data.ts";
import { adminLoader } from "../ui/admin-loader.ts";
import { StaleMark, useLive } from "../ui/live.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import { AttentionList } from "./attention.tsx";
import { FirstSaleChecklist } from "./checklist.tsx";
import { SalesSection } from "./sales.tsx";
import { Shortcuts } from "./shortcuts.tsx";
import { useTodayTexts } from "./texts.ts";
import styles from "./today.module.css";

/** Bookmarks may name the list of orders by this address and one of these. */
const ORDER_FILTERS = ["attention", "state", "reference", "page"];

const TO_REAL_STORE = ["echo DATA_DIR=./my-store >> .env", "npm run -s jabita -- init", "npm start"];

async function getToday(api: ApiClient, query: URLSearchParams): Promise<Today> {
  const days = SALES_PERIODS.find((period) => period === query.get("days"));
  return (await api.get<{ data: Today }>("/api/admin/today", { days })).data;
}

const load = adminLoader(async (api, { query }): Promise<Today> => {
  if (ORDER_FILTERS.some((name) => query.has(name))) throw redirect(`/admin/orders?${query}`);
  return getToday(api, query).catch(async (error: unknown) => {
    const isForbidden = error instanceof ApiError && error.status === 403;
    const isCourier = isForbidden && (await getSessionUser(api))?.role === "courier";
    throw isCourier ? redirect(withQuery("/admin/deliveries", Object.fromEntries(query))) : error;
  });
});

const submit = adminAction({
  async accept({ api, values }) {
    await api.send("POST", `/api/admin/checklist/${encodeURIComponent(values.record_id ?? "")}`);
    return "/admin";
  },
});

export { load as loader, load as clientLoader, submit as action, submit as clientAction };

export default function TodayScreen(): ReactNode {
  const o = useTodayTexts();
  const { info, user } = useAdmin();
  const [query] = useSearchParams();
  const { day, attention, sales, checklist } = useLive(useLoaderData<Today>(), (api) => getToday(api, query));
  return (
    <>
      <StaleMark />
      <ScreenHead title={useAdminTexts().sections.today} />
      {user.email === STAND_IN_OWNER && (
        <Notice tone="info">
          {o.standIn} <Link to="/admin/people">{o.toTeam}</Link>
        </Notice>
      )}
      {!info.sends_mail && !checklist && (
        <Notice tone="info">
          {o.noMail} {user.role === "owner" && <Link to="/admin/settings/mail">{o.toMail}</Link>}
        </Notice>
      )}
      {checklist && <FirstSaleChecklist checklist={checklist} />}
      <Shortcuts />
      <AttentionList attention={attention} day={day} />
      <SalesSection sales={sales} />
      <InstallButton />
      {info.is_demo && user.role === "owner" && (
        <section className="panel stack">
          <h2>{o.demoTitle}</h2>
          <p>{o.demo}</p>
          <pre className={styles.commands}>{TO_REAL_STORE.join("\n")}</pre>
        </section>
      )}
    </>
  );
}
