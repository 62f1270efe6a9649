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

      route("products", "admin/products/product-list.tsx"),
      route("products/new", "admin/product/new-product.tsx"),
      route("products/prices", "admin/prices/change-prices.tsx"),
      route("products/:id", "admin/product/product-screen.tsx"),
      route("categories", "admin/categories/category-list.tsx"),

      route("orders", "admin/orders/order-list.tsx"),
      route("orders/:id", "admin/order/order-screen.tsx"),
    ]),
  ],
);
