import { type ReactNode, useLayoutEffect, useRef } from "react";
import toast from "react-hot-toast/headless";
import styles from "#web/ui/toaster.module.css";
import { useHydrated } from "#web/ui/use-hydrated.ts";

/** The toasts of `early-taps.server.ts`. With an empty text for a child, React leaves alone what is written in them. */
export function EarlyNotes(): ReactNode {
  const error = useRef<HTMLParagraphElement>(null);
  // A refusal that has just come must still be read.
  useLayoutEffect(() => {
    const refusal = error.current?.textContent;
    if (refusal) toast.error(refusal, { id: "cart-error" });
  }, []);

  if (useHydrated()) return null;
  const note = { className: styles.toast, suppressHydrationWarning: true, children: "" };
  return (
    <>
      <p id="early-note" {...note} />
      <p id="early-error" ref={error} data-type="error" {...note} />
    </>
  );
}
