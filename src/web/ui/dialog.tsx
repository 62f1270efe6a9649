import { type ReactNode, useEffect, useId, useRef } from "react";
import { useTexts } from "../i18n/texts.ts";
import button from "./button.module.css";
import styles from "./dialog.module.css";
import { Icon } from "./icon.tsx";

interface Props {
  title: string;
  onClose(): void;
  /** Where the close button leads without scripts. */
  closePath: string;
  children: ReactNode;
}

/** Open for as long as it is rendered. The server draws it over the page, and scripts make it modal. */
export function Dialog({ title, onClose, closePath, children }: Props): ReactNode {
  const t = useTexts();
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);

  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.removeAttribute("open");
    dialog.current?.showModal();
    // Removing a dialog, unlike closing it, does not give the focus back.
    return () => (opener instanceof HTMLElement ? opener.focus({ preventScroll: true }) : undefined);
  }, []);

  function close(event: { preventDefault(): void }): void {
    event.preventDefault();
    onClose();
  }

  return (
    <dialog ref={dialog} open className={styles.dialog} aria-labelledby={titleId} onCancel={close}>
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <a className={button.round} href={closePath} aria-label={t.common.close} onClick={close}>
          <Icon name="close" size={18} />
        </a>
      </div>
      <div className="stack">{children}</div>
    </dialog>
  );
}
