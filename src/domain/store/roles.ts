/** Those who work in the back office. */
export const TEAM_ROLES = ["owner", "staff", "courier"] as const;
export type TeamRole = (typeof TEAM_ROLES)[number];

export const ROLES: readonly ["shopper", ...typeof TEAM_ROLES] = ["shopper", ...TEAM_ROLES];
export type Role = (typeof ROLES)[number];
