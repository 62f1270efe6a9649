import type { FormValues } from "#web/ui/forms/form-result.ts";

/**
 * Reads what a person has put in a form. A hidden field counts only with `data-typed`, as the pictures' does, and
 * one with `data-passing` never does, such as a search for what to tick.
 */

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const TYPED_FIELDS =
  ":is(select, textarea, input:not([type=hidden], [type=file], [data-passing]), [data-typed])[name]:enabled";

function fieldsOf(form: HTMLFormElement): Field[] {
  return [...form.querySelectorAll<Field>(TYPED_FIELDS)];
}

/** An unticked box is empty. */
export function shownValues(form: HTMLFormElement): FormValues {
  const posted = new FormData(form);
  return Object.fromEntries(fieldsOf(form).map(({ name }) => [name, String(posted.get(name) ?? "")]));
}

/** What a field shows when it is given `value`. */
function asShown(field: Field, value = ""): string {
  if (field instanceof HTMLSelectElement) {
    const offered = Array.from(field.options, (option) => option.value);
    return offered.includes(value) ? value : (offered[0] ?? "");
  }
  return field instanceof HTMLTextAreaElement ? value.replace(/\r\n?/g, "\n") : value.replace(/[\r\n]/g, "");
}

/** The fields that no longer show `values`. */
export function editsTo(values: FormValues, form: HTMLFormElement): FormValues {
  const shown = shownValues(form);
  const edited = fieldsOf(form).filter((field) => shown[field.name] !== asShown(field, values[field.name]));
  return Object.fromEntries(edited.map(({ name }) => [name, shown[name] ?? ""]));
}

/** A password, or a field with `data-secret`, is never stored in the browser. */
export function withoutSecrets(values: FormValues, form: HTMLFormElement): FormValues {
  const secret = fieldsOf(form).filter((field) => field.matches("[type=password], [data-secret]"));
  return Object.fromEntries(
    Object.entries(values).filter(([name]) => !secret.some((field) => field.name === name)),
  );
}

/** For a form whose fields are about to be replaced. The result puts the cursor back, once they have been. */
export function holdCursor(form: HTMLFormElement): (redrawn: HTMLFormElement) => void {
  const field = fieldsOf(form).find((one) => one === document.activeElement);
  const [start, end] = field && "selectionStart" in field ? [field.selectionStart, field.selectionEnd] : [];
  return (redrawn) => {
    const twin = fieldsOf(redrawn).find(({ name }) => name === field?.name);
    twin?.focus({ preventScroll: true });
    if (twin && "setSelectionRange" in twin && typeof start === "number")
      twin.setSelectionRange(start, end ?? start);
  };
}
