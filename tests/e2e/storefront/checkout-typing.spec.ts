import { checkTyping, GUEST, TEXTS, USER } from "../../support/typed-checkout.ts";

checkTyping("a second refusal keeps the phone and the address typed after the first", GUEST, [
  { refusal: "bad phone" },
  { type: "address", text: TEXTS.address[1] },
  { refusal: "bad phone" },
]);

checkTyping("a sell-out keeps what was changed after a new price", GUEST, [
  { refusal: "new price" },
  { place: "Cerro" },
  { type: "beneficiary_ci", text: TEXTS.beneficiary_ci[1] },
  { pay: "2" },
  { refusal: "sell-out" },
]);

checkTyping("a prefilled field that was emptied stays empty", USER, [
  { type: "last_name", text: "" },
  { trip: "reload" },
]);
