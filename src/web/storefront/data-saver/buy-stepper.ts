import { formatTotal } from "#domain/money/money.ts";
import { shownTotal } from "#domain/money/shown-price.ts";
import { canStep, parseQuantity, stepTyped } from "../state/cart/quantity.ts";

/** The − and + of a product's page, and its subtotal. They need no call. */
export function runBuyStepper(): void {
  // The stylesheet hides the two buttons until this says that they work.
  document.documentElement.dataset.saver = "running";
  for (const kind of ["click", "input"]) {
    addEventListener(kind, ({ target }) => {
      const form = (target as Element).closest("#buy");
      const field = form?.querySelector<HTMLInputElement>("[name=quantity]");
      const subtotal = form?.querySelector<HTMLElement>("[data-price]");
      if (!form || !field || !subtotal?.dataset.price) return;
      const [product, limits, currency] = JSON.parse(subtotal.dataset.price);
      const direction = (target as Element).closest<HTMLElement>("[data-step]")?.dataset.step;
      if (direction) field.value = String(stepTyped(field.value, Number(direction), limits));
      for (const button of form.querySelectorAll<HTMLButtonElement>("[data-step]"))
        button.disabled = !canStep(field.value, Number(button.dataset.step), limits);
      const quantity = parseQuantity(field.value, limits);
      subtotal.textContent =
        quantity === null ? "—" : formatTotal(shownTotal({ product, quantity }), currency);
    });
  }
}
