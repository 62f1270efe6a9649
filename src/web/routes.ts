import { index, layout, type RouteConfig, route } from "@react-router/dev/routes";
import { adminJoin, adminRoutes, adminShell } from "./admin/routes.ts";

/** Ids are short because the list of routes is sent to every shopper. */
const screen = (id: string, path: string, file: string) => route(path, `storefront/screens/${file}`, { id });

export default [
  layout("storefront/layout/layout.tsx", { id: "store" }, [
    layout("storefront/layout/error-boundary.tsx", { id: "errors" }, [
      index("storefront/screens/home/home.tsx", { id: "home" }),
      screen("home-two", "index-two", "home/home.tsx"),
      screen("shop", "shop", "shop/shop.tsx"),
      screen("categories", "categories", "categories/categories.tsx"),
      screen("product", "products/:productSlug", "product/product.tsx"),
      screen("wishlist", "wishlist", "wishlist/wishlist.tsx"),
      screen("cart", "cart", "cart/cart.tsx"),
      screen("code", "code/:coupon", "code/code-link.tsx"),
      screen("place", "deliver-to", "destination/deliver-to.tsx"),
      screen("share", "cart/share", "shared-cart/share.tsx"),
      screen("pay", "cart/:token/pay", "shared-cart/received.tsx"),
      screen("list", "list", "shopping-list/list.tsx"),
      screen("login", "login", "account/login.tsx"),
      screen("account", "account", "account/login.tsx"),
      screen("register", "register", "account/register.tsx"),
      screen("logout", "logout", "account/logout.tsx"),
      screen("forgot", "forgot-password", "account/forgot-password.tsx"),
      screen("reset", "reset-password/:token", "account/reset-password.tsx"),
      screen("confirm", "confirm-email/:token", "account/confirm-email.tsx"),
      screen("profile", "profile", "account/profile.tsx"),
      screen("people", "beneficiaries", "beneficiaries/beneficiaries.tsx"),
      screen("checkout", "checkout", "checkout/checkout.tsx"),
      screen("orders", "orders", "order-history/orders.tsx"),
      screen("reorder", "order/:token/again", "order-history/reorder.tsx"),
      screen("order-success", "order-success", "order/order-success.tsx"),
      screen("ratings", "order/:token/ratings", "ratings/order-ratings.tsx"),
      screen("claims", "order/:token/claims", "claims/claims.tsx"),
      screen("order-info", "order-info", "order/order-info.tsx"),
      screen("order", "order/:token", "order/order.tsx"),
      screen("basket", "basket/:token", "reminders/basket.tsx"),
      screen("reminders", "reminders/:token?", "reminders/reminders.tsx"),
      screen("offline", "offline", "offline/shop-offline.tsx"),
      screen("preferences", "preferences", "preferences/preferences.tsx"),
      route("newsletter/:step?/:token?", "storefront/screens/newsletter/newsletter.tsx", {
        id: "newsletter",
      }),
      screen("page", ":pageSlug", "text-page/text-page.tsx"),
      screen("unknown", "*", "unknown/unknown-route.ts"),
    ]),
  ]),
  route("app-shell", "document/shell.tsx", { id: "shell" }),
  adminJoin,
  adminRoutes,
  adminShell,
] satisfies RouteConfig;
