import { expect, test } from "vitest";
import * as en from "./index.ts";

test("the English messages keep their agreed wording", () => {
  expect(en).toMatchObject({
    common: { required: "This field is required", networkError: expect.stringMatching(/^Network Error\b/) },
    notices: { welcome: "Welcome back", currencyChanged: "Currency changed successfully" },
    account: {
      loginFailed: "An error occurred during login",
      logoutFailed: "An error occurred during logout",
      userFailed: "Failed to get user data",
      profileFailed: "Failed to update profile",
      passwordFailed: "Failed to change password",
      deleteFailed: "Failed to delete account",
      confirmDelete: "Are you sure you want to delete your account? This action cannot be undone.",
    },
    layout: { currencyFailed: "Failed to change currency" },
    cart: { error: "Failed to add product to cart", checkingDiscounts: "Checking for discounts..." },
    checkout: { unknownProduct: "Unknown product" },
    order: { placed: "Order Placed Successfully!" },
    newsletter: { failed: "Something went wrong. Please try again." },
    home: {
      mostSoldFailed: "Failed to fetch most sold products",
      trendingFailed: "Failed to fetch trending products",
    },
  });
  expect(en.checkout.unavailable("Rice, Oil")).toBe("The following products are not available: Rice, Oil");
});
