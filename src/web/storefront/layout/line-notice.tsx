import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import toast from "react-hot-toast/headless";
import { setConnectionDown } from "#web/api/connection.ts";
import { isInLine, watchLine } from "#web/api/waiting-line.ts";
import { useTexts } from "#web/i18n/texts.ts";
import styles from "#web/ui/toaster.module.css";

/** A toast that stays for as long as any request waits its turn. */
export function LineNotice(): ReactNode {
  const { common } = useTexts();
  const isWaiting = useSyncExternalStore(watchLine, isInLine, () => false);
  useEffect(() => {
    if (!isWaiting) return;
    // The store has answered, so whatever said that there is no connection is out of date.
    setConnectionDown(false);
    toast.dismiss("cart-unsent");
  }, [isWaiting]);
  return isWaiting && <p className={styles.toast}>{common.inLine}</p>;
}
