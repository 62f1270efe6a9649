import { useState } from "react";
import { useField } from "#web/ui/forms/checked-form.tsx";

type Control = HTMLSelectElement | HTMLInputElement;

export interface ChoiceProps {
  name: string;
  ref(control: Control | null): void;
  onChange(event: { target: Control }): void;
}

/** What a field holds now, even if it was set before scripts arrived, and the props to give it. */
export function useChoice(name: string): [value: string | undefined, field: ChoiceProps] {
  const [value, setValue] = useState(useField(name).initialValue);
  const read = (control: Control | null): void => {
    if (control) setValue(control.value);
  };
  return [value, { name, ref: read, onChange: ({ target }) => read(target) }];
}
