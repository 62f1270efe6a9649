import type { OrderInput } from "#contract/checkout.ts";
import type { OrderDraft } from "../records/record.ts";

export function forTheDoorOf(
  input: Pick<OrderInput, "courier_note" | "second_phone" | "gift_message">,
): OrderDraft["forTheDoor"] {
  return {
    courierNote: input.courier_note,
    secondPhone: input.second_phone,
    giftMessage: input.gift_message,
  };
}
