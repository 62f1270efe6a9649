import { useLayoutEffect, useMemo } from "react";
import { type LoaderFunctionArgs, useLoaderData } from "react-router";
import type { DeliverySheet } from "#contract/admin/dispatch.ts";
import { MAX_DELIVERIES_ON_SHEET } from "#domain/store/limits.ts";
import { MINUTE } from "#domain/time/durations.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { type ApiClient, ApiError, attempt } from "#web/api/client.ts";
import { isConnectionDown, isNoConnection, setConnectionDown } from "#web/api/connection.ts";
import { SAVED_COPY_AFTER_MS } from "#web/browser/worker-protocol.ts";
import { within } from "#web/storefront/state/outbox/send-order.ts";
import { useAdmin } from "../ui/admin-data.ts";
import { type AdminLoader, adminLoader } from "../ui/admin-loader.ts";
import { useLive } from "../ui/live.tsx";
import { getSheet } from "./api.ts";
import { everyonesReports, noteCounted } from "./phone/reports.ts";
import { keepSheet, type ReadSheet, readSaved, supersedes } from "./phone/saved-sheet.ts";
import { usePhoneChanges } from "./phone/storage.ts";
import { useIsDown, useReports } from "./phone/use-phone.ts";
import { uncounted } from "./phone/with-reports.ts";

/** A sheet that stays open is read again after this long, so that its copy's age is a fair one. */
const RENEW_AFTER = 30 * MINUTE;

export interface View {
  /** A courier's id, or "none". */
  courier?: string;
  day?: string;
}

export function viewOf(query: URLSearchParams): View {
  const day = /^2\d{3}-\d\d-\d\d$/.exec(query.get("day") ?? "")?.[0];
  return {
    courier: /^(none|[1-9]\d{0,8})$/.exec(query.get("courier") ?? "")?.[0],
    day: day && new Date(day).toJSON()?.startsWith(day) ? day : undefined,
  };
}

interface SheetData extends DeliverySheet {
  /** The server's page has none. */
  readAt?: number;
  isCopy?: boolean;
}

/** It has every day, so that a phone can show any of them with no connection. Only one past its limit has not. */
async function readSheet(api: ApiClient, { courier, day }: View): Promise<SheetData> {
  const readAt = import.meta.env.SSR ? undefined : Date.now();
  const answered = (readAt ? everyonesReports() : []).filter(({ state }) => state === "answered");
  const whole = await getSheet(api, { courier });
  const sheet = day && whole.total > MAX_DELIVERIES_ON_SHEET ? await getSheet(api, { courier, day }) : whole;
  return { ...sheet, readAt, report_keys: [...sheet.report_keys, ...answered.map(({ key }) => key)] };
}

export const loadSheet: AdminLoader<SheetData> = adminLoader((api, { query }) =>
  readSheet(api, viewOf(query)),
);

export async function loadSheetOrCopy(args: LoaderFunctionArgs): Promise<SheetData> {
  const saved = readSaved();
  if (!saved) return loadSheet(args);
  const fresh = isConnectionDown() ? undefined : await within(attempt(loadSheet(args)), SAVED_COPY_AFTER_MS);
  if (fresh instanceof ApiError && !isNoConnection(fresh)) throw fresh;
  if (fresh && !(fresh instanceof ApiError)) return fresh;
  setConnectionDown(true);
  return { ...saved.sheet, isCopy: true };
}

/** What was collected before midnight is no longer today's. */
function asOfToday(copy: ReadSheet): ReadSheet {
  const today = havanaDay(new Date());
  return today > havanaDay(new Date(copy.readAt)) ? { ...copy, day: today, collected_today: [] } : copy;
}

/** The newest sheet that this browser has had, in any tab. A courier's is saved as it arrives. */
export function useSheet(view: View): ReadSheet {
  const admin = useAdmin();
  const { role } = admin.user;
  const reports = useReports();
  const isDown = useIsDown();
  const changes = usePhoneChanges();
  const live = useLive(
    useLoaderData<SheetData>(),
    (api) =>
      readSheet(api, view).catch((error: unknown) => {
        if (role === "courier" && isNoConnection(error)) setConnectionDown(true);
        throw error;
      }),
    ({ isCopy, readAt = performance.timeOrigin, report_keys }) =>
      changes > 0 &&
      !isDown &&
      (Boolean(isCopy) ||
        (role === "courier" && Date.now() - readAt > RENEW_AFTER) ||
        uncounted(reports, report_keys).some(({ state }) => state === "answered")),
  );
  const sheet = useMemo(
    () => ({ ...live, readAt: live.readAt ?? Math.floor(performance.timeOrigin) }),
    [live],
  );

  useLayoutEffect(() => {
    if (role === "courier" && !sheet.isCopy) keepSheet(admin, sheet);
  }, [admin, role, sheet]);
  useLayoutEffect(() => {
    const ahead = uncounted(reports, sheet.report_keys);
    noteCounted(reports.filter((report) => !ahead.includes(report)));
  }, [sheet, reports]);

  const copy = useMemo(
    () => (changes && role === "courier" ? readSaved()?.sheet : undefined),
    [changes, role],
  );
  return copy && (sheet.isCopy || supersedes(copy, sheet)) ? asOfToday(copy) : sheet;
}
