import type { ReactNode } from "react";
import { type LoaderFunctionArgs, redirect, useLoaderData } from "react-router";
import type { Today } from "#contract/admin/today.ts";
import { SALES_PERIODS } from "#domain/store/sales-periods.ts";
import { STAND_IN_OWNER } from "#domain/store/team.ts";
import { getSessionUser } from "#web/api/accounts.ts";
import { ApiError, apiContext } from "#web/api/client.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { inOffice } from "../layout/in-office.ts";
import { useOffice } from "../layout/office-data.ts";
import { useOfficeTexts } from "../texts/office-texts.ts";
import { type OfficeAction, officeAction } from "../ui/office-action.ts";
import { ScreenHead } from "../ui/screen-head.tsx";
import { AttentionList } from "./attention.tsx";
import { FirstSaleChecklist } from "./checklist.tsx";
import { SalesSection } from "./sales.tsx";
import { useTodayTexts } from "./texts.ts";
import styles from "./today.module.css";

/** Bookmarks may name the list of orders by this address and one of these. */
const ORDER_FILTERS = ["attention", "state", "reference", "page"];

const TO_REAL_STORE = ["echo DATA_DIR=./my-store >> .env", "npm run -s jabita -- init", "npm start"];

async function load({ request, context }: LoaderFunctionArgs): Promise<Today> {
  const api = context.get(apiContext);
  const { search, searchParams } = new URL(request.url);
  if (ORDER_FILTERS.some((name) => searchParams.has(name))) throw redirect(`/admin/orders${search}`);
  const days = SALES_PERIODS.find((period) => period === searchParams.get("days"));
  const call = api.get<{ data: Today }>("/api/admin/today", { days }).catch(async (error: unknown) => {
    const isForbidden = error instanceof ApiError && error.status === 403;
    const isCourier = isForbidden && (await getSessionUser(api))?.role === "courier";
    throw isCourier ? redirect(`/admin/deliveries${search}`) : error;
  });
  return (await inOffice(call, request)).data;
}

export const loader: typeof load = load;
export const clientLoader: typeof load = load;

const submit = officeAction({
  async accept({ api, values }) {
    await api.send("POST", `/api/admin/checklist/${encodeURIComponent(values.record_id ?? "")}`);
    return "/admin";
  },
});

export const action: OfficeAction = submit;
export const clientAction: OfficeAction = submit;

export default function TodayScreen(): ReactNode {
  const o = useTodayTexts();
  const { info, user } = useOffice();
  const { attention, sales, checklist } = useLoaderData<Today>();
  return (
    <>
      <ScreenHead title={useOfficeTexts().sections.today} />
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
      <AttentionList attention={attention} />
      <SalesSection sales={sales} />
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
