import type { Texts } from "../texts.ts";

export const order: Texts["order"] = {
  placed: "Order Placed Successfully!",
  thanks: "Thank you. We will call the recipient to arrange the handover.",
  reference: "Reference",
  title: (reference) => `Order ${reference}`,
  view: "View my order",
  keepLink: "Keep your order’s link: it shows the order again. Share it only with people you trust.",
  nothingToShow: "If you have placed an order, the link to follow it is in the email that we sent you.",
  nothingToShowWithoutMail: "If you have placed an order, follow it at its link or from your account.",
  needsLogin: "This order belongs to an account. Log in to manage it, or to see or erase its details.",
  logIn: "Log in to the account",
  inAccount: "This order is kept in your account, under “Your orders”.",
  confirmation: "Order confirmation",
  products: "Products",
  unsupplied: "Not supplied, and not charged",
  details: "Details",
  timeline: "Progress",
  cancel: "Cancel the order",
  cancelQuestion: "Are you sure? This cannot be undone. If you have paid, the store will refund you.",
  refunded: "Refunded by the store",
  erase: "Erase my details",
  eraseQuestion:
    "This order's names, phones, emails and address are erased, yours and the recipient's, and so are your comments. If money is outstanding, that happens once it is settled. This cannot be undone.",
  erasure: {
    waiting:
      "This order's personal details will be erased as soon as it is closed and no money is outstanding.",
    done: "This order's personal details have been erased.",
  },
  keep: "No, keep it",
  repeated:
    "This order had already arrived, with the details shown here. What you changed afterwards was not applied, and what you added is still in your cart.",
  status: "Status",
  date: "Date",
  recipient: "Recipient",
  payment: "Payment method",
};
