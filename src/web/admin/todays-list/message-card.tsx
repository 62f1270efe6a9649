import type { ReactNode } from "react";
import toast from "react-hot-toast/headless";
import { whatsAppUrl } from "#domain/whatsapp/links.ts";
import button from "#web/ui/button.module.css";
import { Icon } from "#web/ui/icon.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import ui from "../ui/admin-ui.module.css";
import { copyText } from "../ui/copy-text.ts";
import { FoldOut } from "../ui/fold-out.tsx";
import { WhatsAppLink } from "../ui/whatsapp-link.tsx";
import { useTodaysListTexts } from "./texts.ts";
import styles from "./todays-list.module.css";

/** As WhatsApp will show it. Names hold no marks, so each mark here is the list's own. */
function Preview({ text }: { text: string }): ReactNode {
  const pieces = text.split(/(\*[^*\n]+\*|~[^~\n]+~)/).map((piece, position) => {
    if (position % 2 === 0) return piece;
    const Mark = piece.startsWith("*") ? "b" : "s";
    return <Mark key={position}>{piece.slice(1, -1)}</Mark>;
  });
  return <p className={styles.text}>{pieces}</p>;
}

interface Props {
  text: string;
  /** For one of several, whose text starts folded so that every button is near. */
  title?: string;
}

export function MessageCard({ text, title }: Props): ReactNode {
  const o = useTodaysListTexts();
  const hasScripts = useHydrated();
  const named = (action: string): string | undefined => title && `${action}: ${title}`;

  async function copy(): Promise<void> {
    if (await copyText(text)) toast.success(o.copied, { id: "copied" });
    else toast.error(o.notCopied, { id: "copied" });
  }

  // Closing the sheet rejects, and needs no answer.
  const share = (): Promise<void> => navigator.share({ text }).catch(() => undefined);

  return (
    <section className="panel stack">
      {title && <h2>{title}</h2>}
      <div className={`${ui.actions} ${styles.buttons}`}>
        <WhatsAppLink href={whatsAppUrl(null, text)} look="primary" label={named(o.send)}>
          {o.send}
        </WhatsAppLink>
        {hasScripts && "share" in navigator && (
          <button type="button" className={button.secondary} aria-label={named(o.share)} onClick={share}>
            {o.share}
          </button>
        )}
        {hasScripts && (
          <button type="button" className={button.secondary} aria-label={named(o.copy)} onClick={copy}>
            <Icon name="copy" size={18} />
            {o.copy}
          </button>
        )}
      </div>
      {title ? (
        <FoldOut title={o.message}>
          <Preview text={text} />
        </FoldOut>
      ) : (
        <Preview text={text} />
      )}
    </section>
  );
}
