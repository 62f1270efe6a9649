import { toThousandths } from "#domain/catalog/quantity.ts";
import { formatTotal, lineTotal } from "#domain/money/money.ts";
import { parseQuantity, stepQuantity } from "../state/cart/quantity.ts";

function showTyped(form: Element, typed: string): void {
  const quantity = parseQuantity(typed);
  form.querySelector("[data-step='-1']")?.toggleAttribute("disabled", (quantity ?? 1) <= 1);
  const subtotal = form.querySelector<HTMLElement>("[data-price]");
  if (!subtotal?.dataset.price) return;
  const [price, currency] = JSON.parse(subtotal.dataset.price);
  subtotal.textContent =
    quantity === null ? "—" : formatTotal(lineTotal(price, toThousandths(quantity)), currency);
}

/** The − and + of a product's page, and its subtotal. They need no call. */
export function runBuyStepper(): void {
  // The stylesheet hides the two buttons until this says that they work.
  document.documentElement.dataset.saver = "running";
  for (const kind of ["click", "input"]) {
    addEventListener(kind, ({ target }) => {
      const form = (target as Element).closest("#buy");
      const field = form?.querySelector<HTMLInputElement>("[name=quantity]");
      if (!form || !field) return;
      const step = (target as Element).closest<HTMLElement>("[data-step]")?.dataset.step;
      if (step) field.value = String(stepQuantity(field.value, Number(step)));
      showTyped(form, field.value);
    });
  }
}
