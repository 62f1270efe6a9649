import { saveMissedSearches, sweepMissedSearches } from "#server/catalog/missed-searches/missed-searches.ts";
import { makeDailyBackup } from "#server/office/backup/daily.ts";
import { sweepPartialFiles } from "#server/office/backup/sweep.ts";
import { runImports } from "#server/office/importing/runs/import-job.ts";
import { fetchImportedPictures } from "#server/office/importing/runs/picture-job.ts";
import { sweepImports } from "#server/office/importing/runs/sweep.ts";
import { runTelegramBot } from "#server/office/telegram/job.ts";
import { pollCharges } from "#server/orders/charges/check.ts";
import { expireOrders } from "#server/orders/expiry/deadlines.ts";
import { sweepOrderPictures } from "#server/orders/pictures/sweep.ts";
import { sweepSessions } from "#server/people/accounts/sessions.ts";
import { sweepAdminRequests } from "#server/people/admin-requests/repeats.ts";
import { analyzeGrownTables, tidyEmbeddedDatabase } from "#server/platform/database/upkeep.ts";
import { sweepRateLimits } from "#server/platform/http/rate-limit.ts";
import type { RecurringJob } from "#server/platform/jobs/recurring.ts";
import { sendDueMail, sendUrgentMail } from "#server/platform/mail/deliver-mail.ts";
import { sweepMailFiles } from "#server/platform/mail/mail-files.ts";
import { sweepHeldMail } from "#server/platform/mail/unsent-mail.ts";
import { sendBasketReminders } from "#server/shopping/basket-reminders/mail.ts";
import { sweepGuestCarts } from "#server/shopping/cart/changes.ts";
import { sweepWithdrawnKeys } from "#server/shopping/checkout/order-keys.ts";
import { sweepAdditions } from "#server/shopping/lists/add-to-cart.ts";
import { forgetUnconfirmed } from "#server/shopping/newsletter/subscriptions.ts";
import { sweepOrderReminders } from "#server/shopping/open-orders/reminders.ts";
import { sweepRememberedGuests } from "#server/shopping/remembered-guests/memory.ts";
import { sweepSharedCarts } from "#server/shopping/shared-carts/links.ts";
import { sendStockAlerts } from "#server/shopping/stock-alerts/alerts.ts";
import { sweepGuestWishes } from "#server/shopping/wishlist/wishes.ts";
import { followRates } from "#server/terms/currencies/follow.ts";
import { loadSettings } from "#server/terms/settings/row.ts";

export const deliverMail: RecurringJob["run"] = (services, stopping) =>
  sendDueMail(services, loadSettings, stopping);

export const deliverUrgentMail: RecurringJob["run"] = (services, stopping) =>
  sendUrgentMail(services, loadSettings, stopping);

/** What a running store does by itself. */
export const recurringJobs: RecurringJob[] = [
  // Each runs once at start too, unless it says otherwise.
  { name: "deliver-mail", everySeconds: 1, run: deliverMail },
  { name: "deliver-urgent-mail", everySeconds: 1, run: deliverUrgentMail },
  // No sooner: Telegram takes 20 messages a minute for a group.
  { name: "run-telegram-bot", everySeconds: 3, run: runTelegramBot },
  { name: "forget-unconfirmed-subscriptions", everySeconds: 3600, run: forgetUnconfirmed },
  { name: "sweep-held-mail", everySeconds: 3600, run: sweepHeldMail },
  { name: "sweep-mail-files", everySeconds: 3600, run: sweepMailFiles },
  { name: "sweep-sessions", everySeconds: 3600, run: sweepSessions },
  { name: "sweep-guest-carts", everySeconds: 3600, run: sweepGuestCarts },
  { name: "sweep-guest-wishes", everySeconds: 3600, run: sweepGuestWishes },
  { name: "sweep-rate-limits", everySeconds: 3600, run: sweepRateLimits },
  { name: "sweep-withdrawn-keys", everySeconds: 3600, run: sweepWithdrawnKeys },
  { name: "sweep-admin-requests", everySeconds: 3600, run: sweepAdminRequests },
  { name: "sweep-order-reminders", everySeconds: 3600, run: sweepOrderReminders },
  { name: "sweep-remembered-guests", everySeconds: 3600, run: sweepRememberedGuests },
  { name: "sweep-order-pictures", everySeconds: 3600, run: sweepOrderPictures },
  { name: "sweep-cart-additions", everySeconds: 3600, run: sweepAdditions },
  { name: "sweep-shared-carts", everySeconds: 3600, run: sweepSharedCarts },
  { name: "run-imports", everySeconds: 1, run: runImports },
  { name: "fetch-imported-pictures", everySeconds: 2, run: fetchImportedPictures },
  { name: "sweep-imports", everySeconds: 3600, run: sweepImports },
  { name: "send-stock-alerts", everySeconds: 60, run: sendStockAlerts },
  { name: "send-basket-reminders", everySeconds: 60, run: sendBasketReminders },
  { name: "save-missed-searches", everySeconds: 60, run: saveMissedSearches },
  { name: "sweep-missed-searches", everySeconds: 3600, run: sweepMissedSearches },
  { name: "follow-rates", everySeconds: 300, run: followRates },
  { name: "poll-charges", everySeconds: 5, run: pollCharges },
  { name: "expire-orders", everySeconds: 30, run: expireOrders },
  { name: "analyze-grown-tables", everySeconds: 5, run: analyzeGrownTables },
  { name: "tidy-embedded-database", everySeconds: 300, run: tidyEmbeddedDatabase },
  { name: "sweep-partial-files", everySeconds: 3600, run: sweepPartialFiles },
  { name: "make-daily-backup", everySeconds: 300, firstAfterSeconds: 90, run: makeDailyBackup },
];
