import { index, layout, type RouteConfigEntry, route } from "@react-router/dev/routes";

export const officeRoutes: RouteConfigEntry = route(
  "admin",
  "admin/layout/office-layout.tsx",
  { id: "office" },
  [
    layout("admin/layout/office-error.tsx", [
      index("admin/today/today.tsx"),
      route("more", "admin/layout/all-sections.tsx"),
      route("people", "admin/people/people.tsx"),
      route("log", "admin/log/log.tsx"),

      route("currencies", "admin/currencies/currency-list.tsx"),
      route("currencies/:id", "admin/currencies/currency-screen.tsx"),
      route("zones", "admin/zones/zone-list.tsx"),
      route("zones/:code", "admin/zones/province-screen.tsx"),
      route("discounts", "admin/discounts/discount-list.tsx"),
      route("discounts/new", "admin/discounts/discount-screen.tsx", { id: "admin/discounts/new" }),
      route("discounts/:id", "admin/discounts/discount-screen.tsx"),

      route("products", "admin/products/product-list.tsx"),
      route("products/new", "admin/product/new-product.tsx"),
      route("products/prices", "admin/prices/change-prices.tsx"),
      route("products/:id", "admin/product/product-screen.tsx"),
      route("categories", "admin/categories/category-list.tsx"),
      route("import", "admin/import/import-home.tsx"),
      route("import/:id", "admin/import/import-screen.tsx"),

      route("orders", "admin/orders/order-list.tsx"),
      route("orders/sms", "admin/orders/sms-screen.tsx"),
      route("orders/slips", "admin/order/slips-screen.tsx"),
      route("orders/:id", "admin/order/order-screen.tsx"),

      route("payment-forms", "admin/payment-forms/form-list.tsx"),
      route("payment-forms/new/:kind", "admin/payment-forms/form-screen.tsx", { id: "new-payment-form" }),
      route("payment-forms/:id", "admin/payment-forms/form-screen.tsx"),
      route("settings", "admin/settings/settings-index.tsx"),
      route("settings/store", "admin/settings/store-screen.tsx"),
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
      route("deliveries", "admin/deliveries/sheet-screen.tsx"),
    ]),
  ],
);
