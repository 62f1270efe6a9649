import type { FormValues } from "./form-result.ts";

/** Writes into a form's text fields as if the person had typed, so that their errors clear and listeners hear. */
export function fillTextFields(form: HTMLFormElement, values: FormValues): void {
  for (const [name, value] of Object.entries(values)) {
    const field = form.elements.namedItem(name);
    const isText = field instanceof HTMLInputElement && !["hidden", "radio", "checkbox"].includes(field.type);
    if (!isText && !(field instanceof HTMLTextAreaElement)) continue;
    // React ignores an event after a plain assignment, so this goes round its own setter.
    Reflect.set(Object.getPrototypeOf(field), "value", value, field);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
