import type { ReactNode } from "react";
import { whatsAppUrl } from "#domain/whatsapp/links.ts";
import ui from "../ui/admin-ui.module.css";
import { FoldOut } from "../ui/fold-out.tsx";
import { ShareButtons } from "../ui/share-buttons.tsx";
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
  return (
    <section className="panel stack">
      {title && <h2>{title}</h2>}
      <div className={`${ui.actions} ${styles.buttons}`}>
        <WhatsAppLink href={whatsAppUrl(null, text)} look="primary" label={title && `${o.send}: ${title}`}>
          {o.send}
        </WhatsAppLink>
        <ShareButtons text={text} texts={o} title={title} />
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
