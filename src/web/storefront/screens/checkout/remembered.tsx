import type { ReactNode, SubmitEvent } from "react";
import toast from "react-hot-toast/headless";
import { isConnectionDown } from "#web/api/connection.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CsrfField } from "#web/ui/forms/csrf-field.tsx";
import { writeDraft } from "../../state/checkout/stored-draft.ts";
import styles from "./checkout.module.css";

/** Says whom this browser remembers. A plain post undoes it, so that the page loads again with nothing of theirs. */
export function Remembered({ name = "" }: { name: string | undefined }): ReactNode {
  const { checkout: t, offline } = useTexts();

  function forget(event: SubmitEvent): void {
    writeDraft(null);
    if (!isConnectionDown()) return;
    event.preventDefault();
    toast.error(offline.needsConnection);
  }

  return (
    <form id="forget" method="post" action="/checkout" className={styles.head} onSubmit={forget}>
      <CsrfField />
      <p>{t.remembered(name)}</p>
      <button type="submit" className={button.secondary} name="intent" value="forget">
        {t.notMe}
      </button>
    </form>
  );
}
