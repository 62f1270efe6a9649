import type { Localized } from "../text/language.ts";
import type { Role } from "./roles.ts";

export const ROLE_NAMES: Record<Role, Localized> = {
  owner: { es: "Dueño", en: "Owner" },
  staff: { es: "Empleado", en: "Staff" },
  courier: { es: "Mensajero", en: "Courier" },
  shopper: { es: "Cliente", en: "Shopper" },
};

/** Long enough to outlast a blackout or a weekend without data. */
export const INVITATION_DAYS = 3;

/** How long a courier's link keeps their phone logged in. They have no password to get back in with. */
export const COURIER_SESSION_DAYS = 365;

/** The owner of a store that was made without naming one. No mail can reach it. */
export const STAND_IN_OWNER = "owner@jabita.invalid";
