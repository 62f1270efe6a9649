import type { ReactNode } from "react";
import type { Courier } from "#contract/admin/orders.ts";
import { OptionsField } from "../ui/office-fields.tsx";
import { useDeliveryTexts } from "./texts.ts";

export function CourierField({ couriers }: { couriers: Courier[] }): ReactNode {
  const o = useDeliveryTexts();
  const options = couriers.map(({ id, name }) => [id, name] as const);
  return (
    <OptionsField
      name="courier_id"
      label={o.courier}
      required={false}
      options={[...options, ["", o.nobody]]}
    />
  );
}
