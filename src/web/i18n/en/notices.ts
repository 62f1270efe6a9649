import type { Texts } from "../texts.ts";
import { beneficiaries } from "./account.ts";

export const notices: Texts["notices"] = {
  reordered: "Your order is in the cart again",
  welcome: "Welcome back",
  registered: "Your account is ready. You can log in now.",
  loggedOut: "You have logged out",
  loggedOutHere: "An error occurred during logout, but this device is logged out",
  profileUpdated: "Profile updated",
  passwordUpdated: "Password updated",
  confirmationSent: "We have sent you the link. Check your email.",
  beneficiaryCreated: beneficiaries.created,
  beneficiaryUpdated: beneficiaries.updated,
  beneficiaryDeleted: beneficiaries.deleted,
  accountDeleted: "Account deleted",
  backInStock: "It is back in stock!",
  currencyChanged: "Currency changed successfully",
  dataSaverOff: "Data saver was turned off to send your order",
  orderCancelled: "Order cancelled",
  transferReported: "Sent to the store",
};
