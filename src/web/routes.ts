import { index, layout, type RouteConfig, route } from "@react-router/dev/routes";
import { officeRoutes } from "./admin/routes.ts";

// Ids are short because the list of routes is sent to every shopper.
export default [
  layout("storefront/layout/layout.tsx", { id: "store" }, [
    layout("storefront/errors/error-frame.tsx", { id: "frame" }, [
      index("storefront/home/home.tsx", { id: "home" }),
      route("index-two", "storefront/home/home.tsx", { id: "home-two" }),
      route("shop", "storefront/shop/shop.tsx", { id: "shop" }),
      route("products/:productSlug", "storefront/product/product.tsx", { id: "product" }),
      route("wishlist", "storefront/wishlist/wishlist.tsx", { id: "wishlist" }),
      route("cart", "storefront/cart/cart.tsx", { id: "cart" }),
      route("cart/share", "storefront/shared-cart/share.tsx", { id: "share" }),
      route("cart/:token/pay", "storefront/shared-cart/received.tsx", { id: "pay" }),
      route("list", "storefront/list/list.tsx", { id: "list" }),
      route("login", "storefront/account/login.tsx", { id: "login" }),
      route("account", "storefront/account/login.tsx", { id: "account" }),
      route("register", "storefront/account/register.tsx", { id: "register" }),
      route("logout", "storefront/account/logout.tsx", { id: "logout" }),
      route("forgot-password", "storefront/account/forgot-password.tsx", { id: "forgot" }),
      route("reset-password/:token", "storefront/account/reset-password.tsx", { id: "reset" }),
      route("confirm-email/:token", "storefront/account/confirm-email.tsx", { id: "confirm" }),
      route("profile", "storefront/account/profile.tsx", { id: "profile" }),
      route("beneficiaries", "storefront/beneficiaries/beneficiaries.tsx", { id: "people" }),
      route("checkout", "storefront/checkout/checkout.tsx", { id: "checkout" }),
      route("orders", "storefront/orders/orders.tsx", { id: "orders" }),
      route("order/:token/again", "storefront/orders/reorder.tsx", { id: "reorder" }),
      route("order-success", "storefront/order/order-success.tsx", { id: "order-success" }),
      route("order/:token/ratings", "storefront/ratings/order-ratings.tsx", { id: "ratings" }),
      route("order-info", "storefront/payment/order-info.tsx", { id: "order-info" }),
      route("order/:token", "storefront/order/order.tsx", { id: "order" }),
      route("offline", "storefront/offline/shop-offline.tsx", { id: "offline" }),
      route("preferences", "storefront/preferences/preferences.tsx", { id: "preferences" }),
      route("newsletter/:step?/:token?", "storefront/newsletter/newsletter.tsx", { id: "newsletter" }),
      route(":pageSlug", "storefront/pages/text-page.tsx", { id: "page" }),
      route("*", "storefront/errors/unknown-route.ts", { id: "unknown" }),
    ]),
  ]),
  route("app-shell", "offline/shell.tsx", { id: "shell" }),
  officeRoutes,
] satisfies RouteConfig;
