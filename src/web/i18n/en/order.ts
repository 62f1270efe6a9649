import type { Texts } from "../texts.ts";

export const order: Texts["order"] = {
  placed: "Order Placed Successfully!",
  thanks: "Thank you. We will call the recipient to arrange the handover.",
  reference: "Reference",
  title: (reference) => `Order ${reference}`,
  view: "View my order",
  keepLink: "Keep your order’s link: it shows the order again. Share it only with people you trust.",
  nothingToShow: "If you have placed an order, the link to follow it is in the email that we sent you.",
  inAccount: "This order is kept in your account, under “Your orders”.",
  confirmation: "Order confirmation",
  products: "Products",
  unsupplied: "Not supplied, and not charged",
  details: "Details",
  timeline: "Progress",
  cancel: "Cancel the order",
  cancelQuestion: "Are you sure? This cannot be undone. If you have paid, the store will refund you.",
  keep: "No, keep it",
  repeated:
    "This order had already arrived, with the details shown here. What you changed afterwards was not applied, and what you added is still in your cart.",
  status: "Status",
  date: "Date",
  recipient: "Recipient",
  payment: "Payment method",
};
