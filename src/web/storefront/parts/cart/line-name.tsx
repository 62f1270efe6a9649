import type { ReactNode } from "react";
import { showLine } from "#domain/catalog/quantity.ts";

/** "3 × Cerveza" or "2.5 lb Cerdo", with the quantity in bold. */
export function LineName({ name, quantity, unit }: Parameters<typeof showLine>[0]): ReactNode {
  return (
    <>
      <b>{showLine({ name: "", quantity, unit })}</b>
      {name}
    </>
  );
}
