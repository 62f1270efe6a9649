import { index, layout, type RouteConfigEntry, route } from "@react-router/dev/routes";

/** Outside the layout, which needs a session. */
export const adminJoin: RouteConfigEntry = route("admin/join/:token", "admin/people/join-screen.tsx", {
  id: "admin-join",
});

export const adminRoutes: RouteConfigEntry = route(
  "admin",
  "admin/layout/admin-layout.tsx",
  { id: "admin" },
  [
    layout("admin/layout/error-boundary.tsx", [
      index("admin/today/today.tsx"),
      route("more", "admin/layout/all-sections.tsx"),
      route("reports", "admin/reports/report-screen.tsx"),
      route("people", "admin/people/people.tsx"),
      route("log", "admin/log/log.tsx"),

      route("currencies", "admin/currencies/currency-list.tsx"),
      route("currencies/:id", "admin/currencies/currency-screen.tsx"),
      route("zones", "admin/zones/zone-list.tsx"),
      route("zones/:code", "admin/zones/province-screen.tsx"),
      route("zones/:code/schedule", "admin/zones/schedule/schedule-screen.tsx"),
      route("days", "admin/calendar/calendar-screen.tsx"),
      route("days/:day", "admin/calendar/day-screen.tsx"),
      route("discounts", "admin/discounts/discount-list.tsx"),
      route("discounts/new", "admin/discounts/discount-screen.tsx", { id: "admin/discounts/new" }),
      route("discounts/:id", "admin/discounts/discount-screen.tsx"),

      route("products", "admin/products/list/product-list.tsx"),
      route("products/new", "admin/products/detail/new-product.tsx"),
      route("products/new/combo", "admin/products/detail/new-product.tsx", { id: "new-combo" }),
      route("products/prices", "admin/products/prices/change-prices.tsx"),
      route("products/:id", "admin/products/detail/product-screen.tsx"),
      route("products/:id/family", "admin/products/family/family-screen.tsx"),
      route("categories", "admin/categories/category-list.tsx"),
      route("import", "admin/import/import-home.tsx"),
      route("import/:id", "admin/import/import-screen.tsx"),

      route("orders", "admin/orders/list/order-list.tsx"),
      route("counter", "admin/selling/counter/counter-screen.tsx"),
      route("orders/new", "admin/selling/chat/chat-screen.tsx"),
      route("orders/sms", "admin/orders/sms/sms-screen.tsx"),
      route("orders/slips", "admin/orders/detail/slips-screen.tsx"),
      route("orders/to-pack", "admin/calendar/to-pack-screen.tsx"),
      route("orders/:id", "admin/orders/detail/order-screen.tsx"),
      route("orders/:id/receipt", "admin/orders/receipt/receipt-screen.tsx"),
      route("orders/:id/return", "admin/orders/returns/return-screen.tsx"),
      route("orders/:id/pack", "admin/orders/packing/pack-screen.tsx"),

      route("claims", "admin/orders/claims/claim-list.tsx"),
      route("claims/:id", "admin/orders/claims/claim-screen.tsx"),

      route("till", "admin/till/till-screen.tsx"),
      route("till/closes", "admin/till/close-list.tsx"),
      route("customers", "admin/customers/customer-list.tsx"),
      route("customers/:phone", "admin/customers/customer-screen.tsx"),
      route("todays-list", "admin/todays-list/todays-list-screen.tsx"),

      route("payment-forms", "admin/payment-forms/form-list.tsx"),
      route("payment-forms/new/zelle", "admin/payment-forms/zelle-screen.tsx"),
      route("payment-forms/new/:kind", "admin/payment-forms/form-screen.tsx", { id: "new-payment-form" }),
      route("payment-forms/:id", "admin/payment-forms/form-screen.tsx"),
      route("settings", "admin/settings/settings-index.tsx"),
      route("settings/store", "admin/settings/store-screen.tsx"),
      route("settings/mail", "admin/settings/mail/mail-screen.tsx"),
      route("settings/staff", "admin/settings/staff-screen.tsx"),
      route("settings/claims", "admin/settings/claims-screen.tsx"),
      route("settings/telegram", "admin/settings/telegram/telegram-screen.tsx"),
      route("settings/look", "admin/settings/look-screen.tsx"),
      route("settings/banners", "admin/settings/banners-screen.tsx"),
      route("settings/social", "admin/settings/social-screen.tsx"),
      route("settings/pages", "admin/settings/pages/page-list.tsx"),
      route("settings/pages/:slug/:language", "admin/settings/pages/page-screen.tsx"),
      route("settings/synonyms", "admin/settings/synonyms-screen.tsx"),
      route("settings/searches", "admin/settings/missed-searches-screen.tsx"),
      route("settings/subscribers", "admin/settings/subscribers-screen.tsx"),
      route("settings/ratings", "admin/settings/ratings-screen.tsx"),
      route("settings/backups", "admin/settings/backups/backups-screen.tsx"),
      route("deliveries", "admin/dispatch/sheet-screen.tsx"),
    ]),
  ],
);

/** Outside the layout, whose data is a person's. */
export const adminShell: RouteConfigEntry = route("admin/app-shell", "admin/dispatch/phone/shell.tsx", {
  id: "admin-shell",
});
