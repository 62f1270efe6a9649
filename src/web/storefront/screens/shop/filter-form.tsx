import type { ReactNode } from "react";
import { Form } from "react-router";
import type { ShopFilters } from "../../state/shop-filters.ts";

interface Props {
  /** The filters that this form leaves as they are. */
  kept: ShopFilters;
  className: string | undefined;
  children: ReactNode;
}

export function FilterForm({ kept, className, children }: Props): ReactNode {
  return (
    <Form action="/shop" className={className}>
      {Object.entries(kept).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      {children}
    </Form>
  );
}
