import type { Role } from "#domain/store/roles.ts";
import type { AdminTexts } from "../texts/admin-texts.ts";
import { useAdmin } from "../ui/admin-data.ts";
import type { AdminIconName } from "../ui/admin-icon.tsx";
import { useHasDays } from "../ui/pulse.ts";

export interface Section {
  name: keyof AdminTexts["sections"];
  path: string;
  icon: AdminIconName;
}

const DELIVERIES: Section = { name: "deliveries", path: "/admin/deliveries", icon: "truck" };

/** The most used come first. */
const DAILY: Section[] = [
  { name: "today", path: "/admin", icon: "chart" },
  { name: "sell", path: "/admin/counter", icon: "store" },
  { name: "orders", path: "/admin/orders", icon: "bag" },
  { name: "products", path: "/admin/products", icon: "box" },
  DELIVERIES,
  { name: "days", path: "/admin/days", icon: "calendar" },
  { name: "till", path: "/admin/till", icon: "banknote" },
  { name: "customers", path: "/admin/customers", icon: "contacts" },
  { name: "todaysList", path: "/admin/todays-list", icon: "list" },
];

const CATALOG: Section[] = [
  { name: "categories", path: "/admin/categories", icon: "grid" },
  { name: "import", path: "/admin/import", icon: "upload" },
];

/** What each role's menu offers. The API decides what a role may do. */
export const SECTIONS: Record<Role, Section[]> = {
  shopper: [],
  courier: [DELIVERIES],
  staff: [...DAILY, ...CATALOG],
  owner: [
    ...DAILY,
    { name: "currencies", path: "/admin/currencies", icon: "swap" },
    { name: "reports", path: "/admin/reports", icon: "trend" },
    { name: "discounts", path: "/admin/discounts", icon: "tag" },
    ...CATALOG,
    { name: "zones", path: "/admin/zones", icon: "pin" },
    { name: "paymentForms", path: "/admin/payment-forms", icon: "card" },
    { name: "settings", path: "/admin/settings", icon: "sliders" },
    { name: "people", path: "/admin/people", icon: "user" },
    { name: "log", path: "/admin/log", icon: "clock" },
  ],
};

export function useSections(): Section[] {
  const hasDays = useHasDays();
  return SECTIONS[useAdmin().user.role].filter(({ name }) => name !== "days" || hasDays);
}

/** How many sections fit in a phone's bar. The others are under "More". */
export const SECTIONS_IN_BAR = 4;
