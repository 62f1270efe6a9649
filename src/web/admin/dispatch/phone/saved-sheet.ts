import type { Delivery, DeliverySheet } from "#contract/admin/dispatch.ts";
import { SIGNED_IN_COOKIE } from "#domain/store/cookies.ts";
import { SAVED_SHEET_HOURS } from "#domain/store/limits.ts";
import { HOUR } from "#domain/time/durations.ts";
import { hasLoggedOut, readCookie } from "#web/api/cookies.ts";
import type { AdminData } from "../../ui/admin-data.ts";
import { read, unstore, write } from "./storage.ts";

/** A courier's own sheet. Like all of a user's storage, it is erased when their session ends. */

export const SHEET_KEY = "courier-sheet";

export interface ReadSheet extends DeliverySheet {
  /** When it was asked for, by this phone's clock. */
  readAt: number;
  /** Its deliveries have been dropped. */
  isExpired?: boolean;
}

interface Saved {
  admin: AdminData;
  sheet: ReadSheet;
}

/** The browser ends the cookie on time, whatever its clock says. */
export function isSignedIn(userId: number): boolean {
  return !hasLoggedOut() && Boolean(readCookie(document.cookie, SIGNED_IN_COOKIE)?.startsWith(`${userId}.`));
}

export function isPastKeeping(savedAt: number): boolean {
  return Date.now() - savedAt > SAVED_SHEET_HOURS * HOUR;
}

export function readSaved(): Saved | undefined {
  const saved = read<Saved>(SHEET_KEY);
  if (!saved?.sheet || !isSignedIn(saved.admin.user.id)) return undefined;
  if (!isPastKeeping(saved.sheet.readAt)) return saved;
  return { ...saved, sheet: { ...saved.sheet, municipalities: [], total: 0, isExpired: true } };
}

function save(saved: Saved): void {
  // An older copy would lack reports that the phone has since forgotten.
  if (!write(SHEET_KEY, saved)) unstore(SHEET_KEY);
}

function withoutPeople(sheet: ReadSheet, isFinished: (delivery: Delivery) => boolean): ReadSheet {
  const nobody = {
    recipient: null,
    address: null,
    second_phone: null,
    courier_note: null,
    received_by: null,
  };
  const municipalities = sheet.municipalities.map((place) => ({
    ...place,
    deliveries: place.deliveries.map((delivery) =>
      isFinished(delivery) ? { ...delivery, ...nobody, products: [], changes: [] } : delivery,
    ),
  }));
  return { ...sheet, municipalities };
}

/** A copy from the future was made before the clock was put back. */
export function supersedes(copy: ReadSheet, sheet: ReadSheet): boolean {
  return copy.readAt >= sheet.readAt && copy.readAt <= Date.now();
}

export function keepSheet(admin: AdminData, sheet: ReadSheet): void {
  const saved = readSaved();
  if (saved && supersedes(saved.sheet, sheet)) return;
  save({ admin, sheet: withoutPeople(sheet, ({ status }) => status.final) });
}

/** For a delivery that the store knows to be over, since the next sheet may be long in coming. */
export function forgetPeopleOf(orderId: number): void {
  const saved = readSaved();
  if (saved) save({ ...saved, sheet: withoutPeople(saved.sheet, ({ id }) => id === orderId) });
}

export function dropExpiredSheet(): void {
  const saved = readSaved();
  if (saved?.sheet.isExpired && !read<Saved>(SHEET_KEY)?.sheet.isExpired) save(saved);
}
