import { isDeepStrictEqual } from "node:util";
import type { ChangeOf } from "#contract/admin/amendments.ts";
import { findMunicipality, findProvince } from "#domain/cuba/divisions.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { TARIFF_FAILURES } from "#server/terms/zones/messages.ts";
import { orderMessages } from "../records/messages.ts";
import type { Amendment, OrderRow } from "../records/tables.ts";
import type { Scene } from "./change-lines.ts";
import { amendMessages } from "./messages.ts";

/** What each correction does to an order's recipient, address or delivery price. */

export type DeliveryFields = Pick<
  OrderRow,
  "beneficiary" | "shippingMethod" | "province" | "municipality" | "address" | "shipping"
>;
type DeliveryChange = ChangeOf<"recipient" | "address" | "shipping">;

function corrected(
  before: DeliveryFields,
  change: DeliveryChange,
  refuse: Scene["refuse"],
): Partial<DeliveryFields> {
  if (change.kind === "recipient") {
    const old = before.beneficiary;
    if (!old) throw new Refusal(409, orderMessages.erased);
    const {
      name = old.name,
      last_name: lastName = old.lastName,
      phone = old.phone,
      identifier = old.identifier,
    } = change;
    return { beneficiary: { ...old, name, lastName, phone, identifier } };
  }
  if (before.shippingMethod !== "home_shipping") throw refuse("kind", amendMessages.pickedUp);
  if (change.kind === "shipping") return { shipping: change.amount };
  // Staff know where they deliver, so a paused place or one with no tariff is not refused.
  const province = findProvince(change.province);
  if (!province) throw refuse("province", TARIFF_FAILURES.provinceNotFound);
  const municipality = findMunicipality(province, change.municipality);
  if (!municipality) throw refuse("municipality", TARIFF_FAILURES.municipalityNotFound);
  return { province: province.name, municipality: municipality.name, address: change.address };
}

/** The amendment is undefined when nothing differs. */
export function changeDelivery(
  before: DeliveryFields,
  change: DeliveryChange,
  refuse: Scene["refuse"],
): { delivery: DeliveryFields; amendment?: Amendment } {
  const delivery = { ...before, ...corrected(before, change, refuse) };
  if (isDeepStrictEqual(delivery, before)) return { delivery };
  const { kind } = change;
  return {
    delivery,
    amendment: kind === "shipping" ? { kind, from: before.shipping, to: delivery.shipping } : { kind },
  };
}
