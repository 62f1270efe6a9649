import type { UserDataPart } from "#server/people/accounts/user-data.ts";
import { forgetGuest } from "./memory.ts";

/** Only guests are remembered this way, so an account has nothing here. */
export const rememberedGuestData: UserDataPart = {
  name: "remembered_guest",
  collect: async () => undefined,
  erase: async () => {},
  /** Whoever logs in may be the next person on the phone, and inherits nothing. */
  adoptGuest: (tx, guestOwner) => forgetGuest(tx, guestOwner),
};
