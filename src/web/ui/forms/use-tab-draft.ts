import { useEffect, useRef } from "react";
import { useNavigation } from "react-router";
import type { FormResult } from "./form-result.ts";
import { keepTabDraft, type TabDraft } from "./tab-draft.ts";

/** Keeps a form's draft until it has been sent and not refused. Gives what to call as it is sent. */
export function useTabDraft(id: string, subject: string | false, result: FormResult | undefined): () => void {
  const isIdle = useNavigation().state === "idle";
  const draft = useRef<TabDraft>(undefined);
  const isSent = useRef(false);

  useEffect(() => {
    if (!isIdle) return;
    if (isSent.current && !result?.failure) draft.current?.end();
    isSent.current = false;
  }, [isIdle]);

  useEffect(() => {
    const form = document.forms.namedItem(id);
    if (!form || subject === false) return;
    // An answer that is there from the start has what was posted before scripts arrived.
    draft.current = keepTabDraft(form, Boolean(result));
    return () => {
      if (isSent.current) draft.current?.end();
      draft.current?.stop();
    };
  }, [id, subject]);

  return () => {
    isSent.current = true;
  };
}
