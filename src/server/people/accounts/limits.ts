import { COURIER_SESSION_DAYS, INVITATION_DAYS } from "#domain/store/team.ts";
import { DAY, HOUR, MINUTE } from "#domain/time/durations.ts";
import type { Limit } from "#server/platform/http/rate-limit.ts";

/** Counted from login. */
export const SESSION_LIFETIME: number = 2 * DAY;
export const REMEMBERED_SESSION_LIFETIME: number = 90 * DAY;
export const COURIER_SESSION_LIFETIME: number = COURIER_SESSION_DAYS * DAY;
export const RESET_LINK_LIFETIME: number = HOUR;
/** Counted from the use of a link. */
export const RESET_REPEAT_WINDOW: number = 15 * MINUTE;
export const CONFIRMATION_LINK_LIFETIME: number = 7 * DAY;
export const INVITATION_LIFETIME: number = INVITATION_DAYS * DAY;

/** Much of Cuba shares a few IP addresses, so it is the limits by account that protect people. */
export const accountLimits = {
  login: { name: "login", max: 10, seconds: 900 },
  loginFromKnownBrowser: { name: "login-from-known-browser", max: 10, seconds: 900 },
  confirmationMail: { name: "confirmation-mail", max: 3, seconds: 3600 },
  loginByAddress: { name: "login-by-address", max: 500, seconds: 900 },
  currentPassword: { name: "current-password", max: 10, seconds: 900 },
  /** No limit: only notes that a session changed the password, so that a repeat is known. */
  passwordChanged: { name: "password-changed", max: 1, seconds: 900 },
  resetMail: { name: "reset-mail", max: 3, seconds: 3600 },
  resetMailByAddress: { name: "reset-mail-by-address", max: 100, seconds: 3600 },
  registrationByAddress: { name: "registration-by-address", max: 300, seconds: 3600 },
} satisfies Record<string, Limit>;
