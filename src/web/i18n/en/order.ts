import type { Texts } from "../texts.ts";

export const order: Texts["order"] = {
  placed: "Order Placed Successfully!",
  thanks: "Thank you. We will call the recipient to arrange the handover.",
  reference: "Reference",
  title: (reference) => `Order ${reference}`,
  view: "View my order",
  keepLink: "Keep your order’s link: it shows the order again. Share it only with people you trust.",
  nothingToShow: "Your confirmation shows here once you place an order.",
  confirmation: "Order confirmation",
  products: "Products",
  details: "Details",
  timeline: "Progress",
  status: "Status",
  date: "Date",
  recipient: "Recipient",
  payment: "Payment method",
};
