import { INVITATION_DAYS } from "#domain/team.ts";
import type { Limit } from "../platform/http/rate-limit.ts";

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** In seconds, from login. */
export const SESSION_LIFETIME: number = 2 * DAY;
export const REMEMBERED_SESSION_LIFETIME: number = 90 * DAY;
export const RESET_LINK_LIFETIME: number = HOUR;
export const INVITATION_LIFETIME: number = INVITATION_DAYS * DAY;

/** Much of Cuba shares a few IP addresses, so it is the limits by account that protect people. */
export const accountLimits: Record<
  | "login"
  | "loginByAddress"
  | "currentPassword"
  | "resetMail"
  | "resetMailByAddress"
  | "registrationByAddress",
  Limit
> = {
  login: { name: "login", max: 10, seconds: 15 * MINUTE },
  loginByAddress: { name: "login-by-address", max: 500, seconds: 15 * MINUTE },
  currentPassword: { name: "current-password", max: 10, seconds: 15 * MINUTE },
  resetMail: { name: "reset-mail", max: 3, seconds: HOUR },
  resetMailByAddress: { name: "reset-mail-by-address", max: 100, seconds: HOUR },
  registrationByAddress: { name: "registration-by-address", max: 300, seconds: HOUR },
};
