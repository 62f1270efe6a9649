import { sweepSessions } from "./accounts/sessions.ts";
import { sweepAdminRequests } from "./admin/repeats.ts";
import { makeDailyBackup } from "./backup/daily.ts";
import { sweepPartialFiles } from "./backup/sweep.ts";
import { sweepGuestCarts } from "./cart/sweep.ts";
import { pollCharges } from "./charges/check.ts";
import { sweepWithdrawnKeys } from "./checkout/withdraw.ts";
import { followRates } from "./currencies/follow.ts";
import { runImports } from "./importing/office/import-job.ts";
import { fetchImportedPictures } from "./importing/office/picture-job.ts";
import { sweepImports } from "./importing/office/sweep.ts";
import { forgetUnconfirmed } from "./newsletter/subscriptions.ts";
import { sweepOrderReminders } from "./open-orders/reminders.ts";
import { expireOrders } from "./orders/deadlines.ts";
import { tidyEmbeddedDatabase } from "./platform/database/upkeep.ts";
import { sweepRateLimits } from "./platform/http/rate-limit.ts";
import { recoverAbandonedJobs } from "./platform/jobs/queue.ts";
import type { RecurringJob } from "./platform/jobs/recurring.ts";
import { deliverMail } from "./platform/mail/deliver-mail.ts";
import { sweepMailFiles } from "./platform/mail/mail-files.ts";
import { sweepHeldMail } from "./platform/mail/unsent-mail.ts";
import { saveMissedSearches, sweepMissedSearches } from "./search/missed-searches.ts";
import { sweepSharedCarts } from "./shared-carts/links.ts";
import { sweepAdditions } from "./shopping-lists/add-to-cart.ts";
import { sendStockAlerts } from "./stock-alerts/send.ts";
import { sweepGuestWishes } from "./wishlist/sweep.ts";

/** What a running store does by itself. */
export const recurringJobs: RecurringJob[] = [
  // Each runs once at start too, unless it says otherwise.
  { name: "deliver-mail", everySeconds: 1, run: deliverMail },
  { name: "recover-abandoned-jobs", everySeconds: 60, run: recoverAbandonedJobs },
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
  { name: "sweep-cart-additions", everySeconds: 3600, run: sweepAdditions },
  { name: "sweep-shared-carts", everySeconds: 3600, run: sweepSharedCarts },
  { name: "run-imports", everySeconds: 1, run: runImports },
  { name: "fetch-imported-pictures", everySeconds: 2, run: fetchImportedPictures },
  { name: "sweep-imports", everySeconds: 3600, run: sweepImports },
  { name: "send-stock-alerts", everySeconds: 60, run: sendStockAlerts },
  { name: "save-missed-searches", everySeconds: 60, run: saveMissedSearches },
  { name: "sweep-missed-searches", everySeconds: 3600, run: sweepMissedSearches },
  { name: "follow-rates", everySeconds: 300, run: followRates },
  { name: "poll-charges", everySeconds: 5, run: pollCharges },
  { name: "expire-orders", everySeconds: 30, run: expireOrders },
  { name: "tidy-embedded-database", everySeconds: 300, run: tidyEmbeddedDatabase },
  { name: "sweep-partial-files", everySeconds: 3600, run: sweepPartialFiles },
  { name: "make-daily-backup", everySeconds: 300, firstAfterSeconds: 90, run: makeDailyBackup },
];
