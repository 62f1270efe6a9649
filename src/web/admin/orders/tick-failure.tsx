import { type ReactNode, useEffect, useState } from "react";
import { FormFailure } from "#web/ui/forms/checked-form.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { useResultOf } from "../ui/admin-form.tsx";

/** The failure of a form of ticked orders. A complaint about the ticks goes as soon as a box changes. */
export function TickFailure({ intent }: { intent: string }): ReactNode {
  const result = useResultOf(intent);
  const [answered, setAnswered] = useState<FormResult>();
  useEffect(() => {
    // On the document, since a sheet's boxes stand outside their form.
    const onChange = ({ target }: Event): void => {
      if (target instanceof HTMLInputElement && target.name.startsWith("order.")) setAnswered(result);
    };
    document.addEventListener("change", onChange);
    return () => document.removeEventListener("change", onChange);
  }, [result]);
  return result?.failure?.status === 422 && answered === result ? null : <FormFailure />;
}
