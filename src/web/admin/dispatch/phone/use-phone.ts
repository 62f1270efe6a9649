import { useEffect, useMemo, useSyncExternalStore } from "react";
import { isConnectionDown, probeConnection, watchConnection } from "#web/api/connection.ts";
import { documentLanguage } from "#web/i18n/language-choice.ts";
import { within } from "#web/storefront/state/outbox/send-order.ts";
import { LOGOUT_WARNING_KEY } from "#web/storefront/state/session/device-logout.ts";
import { useAdmin } from "../../ui/admin-data.ts";
import { forgetScreen, keepScreen } from "./keep-screen.ts";
import { dropOldDetails, isUnsent, photosOf, type Report, reportsOf } from "./reports.ts";
import { dropExpiredSheet, SHEET_KEY } from "./saved-sheet.ts";
import { sendUnsent } from "./sending.ts";
import { announce, erase, read, usePhoneChanges, write } from "./storage.ts";
import { phoneTexts } from "./texts.ts";

const ROUND_EVERY = 30_000;
/** How long a logout waits for what is unsent. */
const LOGOUT_PATIENCE = 4000;

export function useIsDown(): boolean {
  return useSyncExternalStore(watchConnection, isConnectionDown, () => false);
}

export function useReports(): Report[] {
  const userId = useAdmin().user.id;
  const changes = usePhoneChanges();
  return useMemo(() => (changes ? reportsOf(userId) : []), [changes, userId]);
}

/** It is stored, so that the storefront's logout warns too. */
function noteLogoutWarning(userId: number): void {
  const reports = reportsOf(userId).filter(isUnsent).length;
  const photos = photosOf(userId).length;
  const text =
    reports + photos > 0 ? phoneTexts[documentLanguage()].logOutAnyway(reports, photos) : undefined;
  if (text === read<{ text: string }>(LOGOUT_WARNING_KEY)?.text) return;
  if (text) write(LOGOUT_WARNING_KEY, { userId, text }, () => [SHEET_KEY]);
  else erase(LOGOUT_WARNING_KEY);
}

export async function sendBeforeLogout(userId: number): Promise<void> {
  await within(sendUnsent(userId), LOGOUT_PATIENCE);
  noteLogoutWarning(userId);
}

/** On every screen of the back office: sends what is unsent, drops what is too old, and saves a courier's screen. */
export function usePhone(): void {
  const { id: userId, role } = useAdmin().user;
  const changes = usePhoneChanges();
  // Two tabs in different languages would otherwise answer each other's writes for ever.
  const unsent = changes && `${reportsOf(userId).filter(isUnsent).length} ${photosOf(userId).length}`;
  useEffect(() => void (unsent && noteLogoutWarning(userId)), [userId, unsent]);

  useEffect(() => {
    function round(): void {
      dropExpiredSheet();
      dropOldDetails();
      // The copy's age moves on.
      announce();
      if (isConnectionDown()) return void probeConnection();
      if (role === "courier") keepScreen();
      void sendUnsent(userId);
    }
    if (role === "courier") void navigator.storage?.persist?.();
    else {
      erase(SHEET_KEY);
      forgetScreen().catch(console.warn);
    }
    round();
    const timer = setInterval(round, ROUND_EVERY);
    const stopWatching = watchConnection(() => isConnectionDown() || round());
    const listening = new AbortController();
    for (const event of ["online", "visibilitychange"])
      addEventListener(event, round, { signal: listening.signal });
    return () => {
      clearInterval(timer);
      stopWatching();
      listening.abort();
    };
  }, [userId, role]);
}
