import type { ReactNode, SubmitEvent } from "react";
import type { ProductSummary } from "#contract/catalog.ts";
import { CsrfField } from "#web/ui/forms/csrf-field.tsx";
import { ReturnToField } from "#web/ui/forms/return-to.tsx";
import { setQuantity } from "../../state/cart/cart-store.ts";

interface Props {
  product: ProductSummary;
  /** The id of the element to come back to without scripts. */
  anchor: string;
  className?: string;
  /** Buttons named `quantity`, whose value is the line's new quantity, or named `remove`. */
  children: ReactNode;
}

/** Changes one line of the cart: at once with scripts, and by a post to the cart's page without them. */
export function LineForm({ product, anchor, className, children }: Props): ReactNode {
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    const pressed = event.nativeEvent.submitter;
    if (!(pressed instanceof HTMLButtonElement)) return;
    event.preventDefault();
    setQuantity(product, pressed.name === "remove" ? 0 : Number(pressed.value));
  }

  return (
    <form method="post" action="/cart" className={className} onSubmit={submit}>
      <CsrfField />
      <ReturnToField anchor={anchor} />
      <input type="hidden" name="product_id" value={product.id} />
      {children}
    </form>
  );
}
