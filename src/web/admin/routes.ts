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

      route("orders", "admin/orders/order-list.tsx"),
      route("orders/:id", "admin/order/order-screen.tsx"),
    ]),
  ],
);
