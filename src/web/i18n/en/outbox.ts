import type { Texts } from "../texts.ts";

export const outbox: Texts["outbox"] = {
  title: "Order not sent yet",
  unconfirmedTitle: "Order not confirmed yet",
  waiting:
    "You have an order that is not sent yet. It goes when the connection is back, if the store is open in this browser.",
  needsYou: "Your order has not been sent: it needs your answer.",
  look: "See the order",
  willGo: "Your order is saved on this device, and we will send it as soon as there is a connection.",
  unanswered:
    "We do not know yet if the order arrived. We will check as soon as there is a connection; it is never doubled.",
  keepOpen: "For it to go, the store must be open in this browser.",
  stillWanted: "This order has been waiting for a while. Do you still want it?",
  since: "Waiting since",
  confirm: (total) => `Confirm for ${total}`,
  edit: "Change the order",
  withdraw: "Withdraw the order",
  askWithdraw: "Withdraw the order?",
  whatWithdraws: "We will not send it to the store. Your cart and what you typed are kept.",
  yesWithdraw: "Yes, withdraw it",
  keep: "No, leave it",
  withdrawing: "We will not send it again. We still need a connection to check that it had not arrived.",
  withdrawn: "You withdrew the order, so it was not placed. Your cart and what you typed are kept.",
  sent: "Your order has reached the store.",
  tooLate: "It could not be withdrawn: the order had already reached the store.",
  held: "An order was left unsent when a session ended. Log in to that account to go on; any other erases it.",
  logOutUnsure:
    "We do not know yet whether your order arrived. If you log out it will not be sent again, but if it did arrive it stands: you will find it in “Your orders”. Log out?",
  logOutAnyway: "You have an order that is not sent yet. Logging out erases it from this device. Log out?",
};
