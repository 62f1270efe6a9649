import type { ReactNode } from "react";
import type { Courier } from "#contract/admin/orders.ts";
import { OptionsField } from "../ui/admin-fields.tsx";
import { useOrderTexts } from "./texts.ts";

export function CourierField({ couriers }: { couriers: Courier[] }): ReactNode {
  const o = useOrderTexts().courier;
  const options = couriers.map(({ id, name }) => [id, name] as const);
  return (
    <OptionsField name="courier_id" label={o.label} required={false} options={[...options, ["", o.nobody]]} />
  );
}
