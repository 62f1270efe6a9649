import type { OwnReminder } from "#contract/basket-reminders.ts";
import type { ApiClient } from "./client.ts";
import { orderLinkApi } from "./order-link.ts";

export function getReminders(api: ApiClient): Promise<{ data: OwnReminder[] }> {
  return api.get("/api/reminders");
}

/** From either button of a `ReminderForm`. */
export function changeReminder(
  api: ApiClient,
  orderKey: string,
  { intent, weeks }: Record<string, string>,
): Promise<unknown> {
  const path = `${orderLinkApi(orderKey)}/reminder`;
  return intent === "remind" ? api.send("PUT", path, { weeks }) : api.send("DELETE", path);
}

export function stopMailedReminder(api: ApiClient, token: string): Promise<{ message: string }> {
  return api.send("DELETE", `/api/reminders/${encodeURIComponent(token)}`);
}
