import { type ComponentProps, useState } from "react";
import { useField } from "#web/ui/forms/checked-form.tsx";

type SelectProps = { name: string } & Pick<ComponentProps<"select">, "ref" | "onChange">;

/** What an `OptionsField` holds now, even if it was chosen before scripts arrived, and the props to give it. */
export function useChoice(name: string): [value: string | undefined, field: SelectProps] {
  const [value, setValue] = useState(useField(name).initialValue);
  const read = (select: HTMLSelectElement | null): void => {
    if (select) setValue(select.value);
  };
  return [value, { name, ref: read, onChange: ({ target }) => read(target) }];
}
