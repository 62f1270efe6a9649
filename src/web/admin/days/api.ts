import type { DayChoiceQuery, DayChoices, DayZone, GoodsToPack } from "#contract/admin/day-planning.ts";
import type { Calendar, DayMoveInput, MovedOrder, OrderMoveInput } from "#contract/admin/delivery-days.ts";
import { type ApiClient, withQuery } from "#web/api/client.ts";

export const DAYS = "/admin/days";

export const dayPath = (day: string): string => `${DAYS}/${encodeURIComponent(day)}`;
export const ordersOfDayPath = (day: string): string => withQuery("/admin/orders", { delivery_day: day });
export const toPackPath = (day?: string): string => withQuery("/admin/orders/to-pack", { day });

const PATH = "/api/admin/delivery-days";
const pathOf = (day: string): string => `${PATH}/${encodeURIComponent(day)}`;
const orderPath = (id: string): string => `/api/admin/orders/${encodeURIComponent(id)}`;

export function getCalendar(api: ApiClient): Promise<{ data: Calendar }> {
  return api.get(PATH);
}

export function getZonesOfDay(api: ApiClient, day: string): Promise<{ data: DayZone[] }> {
  return api.get(`${pathOf(day)}/zones`);
}

export function setClosure(api: ApiClient, day: string, zone: string, is_closed: boolean): Promise<unknown> {
  return api.send("PUT", `${pathOf(day)}/closure`, { zone, is_closed });
}

export function moveDay(api: ApiClient, day: string, input: DayMoveInput): Promise<{ data: MovedOrder[] }> {
  return api.send("POST", `${pathOf(day)}/moves`, input);
}

export function moveOrder(api: ApiClient, id: string, input: OrderMoveInput): Promise<unknown> {
  return api.send("PUT", `${orderPath(id)}/delivery-day`, input);
}

export function getDaysForOrder(api: ApiClient, id: string): Promise<{ data: DayChoices }> {
  return api.get(`${orderPath(id)}/days`);
}

export function getDaysForSale(api: ApiClient, place: DayChoiceQuery): Promise<{ data: DayChoices }> {
  return api.get("/api/admin/selling/days", place);
}

export function getGoodsToPack(api: ApiClient, day?: string): Promise<{ data: GoodsToPack }> {
  return api.get("/api/admin/goods-to-pack", { day });
}

export function noteTold(api: ApiClient, id: string, day: string): Promise<unknown> {
  return api.send("PUT", `${orderPath(id)}/told-day`, { day });
}
