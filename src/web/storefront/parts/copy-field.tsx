import { type ReactNode, useRef } from "react";
import toast from "react-hot-toast/headless";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Icon } from "#web/ui/icon.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import styles from "./copy-field.module.css";

interface Props {
  label: string;
  value: string;
  /** Shown after the value, and not copied with it. */
  unit?: string;
}

/** A card is drawn in fours, with margins and not spaces, so that what is copied is only its digits. */
function inGroups(value: string): ReactNode {
  return /^\d{16}$/.test(value)
    ? [0, 4, 8, 12].map((at) => <span key={at}>{value.slice(at, at + 4)}</span>)
    : value;
}

/** A row of a `dl`. Without scripts, a tap selects the value. */
export function CopyField({ label, value, unit }: Props): ReactNode {
  const t = useTexts();
  const text = useRef<HTMLElement>(null);

  async function copy(): Promise<void> {
    if (text.current) getSelection()?.selectAllChildren(text.current);
    // The clipboard's own interface exists only over HTTPS. If both ways fail, the value stays selected.
    const isCopied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    if (isCopied || document.execCommand("copy")) toast.success(t.order.copied, { id: "copied" });
  }

  return (
    <div className={styles.field}>
      <dt className="muted">{label}</dt>
      <dd>
        <b ref={text}>{inGroups(value)}</b> {unit}
        {useHydrated() && (
          <button type="button" className={button.round} aria-label={t.order.copy(label)} onClick={copy}>
            <Icon name="copy" size={18} />
          </button>
        )}
      </dd>
    </div>
  );
}
