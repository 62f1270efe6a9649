import { type Context, createContext, useContext } from "react";
import { useField } from "#web/ui/forms/checked-form.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { useAdminTexts } from "../texts/admin-texts.ts";

/** What an `AdminForm` tells its fields, beyond `useField`. */
interface FormEdits {
  /** The record as it was saved. */
  original: FormValues;
  /** What the fields start with. */
  start: FormValues;
  /** For a field that changes with no event. */
  noteEdit(): void;
}

export const EditsContext: Context<FormEdits> = createContext<FormEdits>({
  original: {},
  start: {},
  noteEdit() {},
});

export function useFormEdits(): FormEdits {
  return useContext(EditsContext);
}

/** The error of a field whose values are ids or codes. After a conflict, it names the other person's choice in words. */
export function useChoiceError(
  name: string,
  labelOf: (value: string) => string | undefined,
): string | undefined {
  const { theirValue, theirChange } = useAdminTexts().form;
  const { error } = useField(name);
  const theirs = useFormEdits().original[name] ?? "";
  if (error !== theirValue(theirs)) return error;
  const label = labelOf(theirs);
  return label ? theirValue(label) : theirChange;
}
