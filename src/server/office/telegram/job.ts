import type { Services } from "#server/platform/services/services.ts";
import { loadSettings } from "#server/terms/settings/row.ts";
import { sendAlerts } from "./alerts.ts";
import { dropLapsed } from "./chats.ts";
import { listenForLinks } from "./linking.ts";

/** Calls Telegram only when a link is awaited or an alert is due. */
export async function runTelegramBot(services: Services): Promise<void> {
  const { telegramBot, name } = await loadSettings(services.db);
  if (!telegramBot) return;
  await dropLapsed(services);
  await listenForLinks(services, telegramBot, name);
  await sendAlerts(services, telegramBot);
}
