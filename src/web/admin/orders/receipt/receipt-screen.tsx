import { type ReactNode, useLayoutEffect, useState } from "react";
import { useLoaderData } from "react-router";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { whatsAppUrl } from "#domain/whatsapp/links.ts";
import { keepPreference, readCookie } from "#web/api/cookies.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { useLanguage } from "../../texts/admin-texts.ts";
import { useAdmin } from "../../ui/admin-data.ts";
import { adminLoader } from "../../ui/admin-loader.ts";
import ui from "../../ui/admin-ui.module.css";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { ShareButtons } from "../../ui/share-buttons.tsx";
import { Switch } from "../../ui/switch.tsx";
import { WhatsAppLink } from "../../ui/whatsapp-link.tsx";
import { getOrder } from "../api.ts";
import { PrintButton } from "../print-button.tsx";
import styles from "./receipt.module.css";
import { type ReceiptRow, receiptAsText, receiptOf } from "./receipt.ts";
import { receiptTexts } from "./texts.ts";

const load = adminLoader(async (api, { params }) => (await getOrder(api, params.id ?? "")).data);

export { load as loader, load as clientLoader };

/** The paper goes with the printer. Local storage would forget it when the next person signs in. */
const PAPER_COOKIE = "receipt-paper";

/**
 * Until the result is called. In a style sheet the rule would stay for the packing slips too. It names no size: a
 * roll's printer knows its own.
 */
function dropPageMargins(): () => void {
  const sheet = document.styleSheets[0];
  const position = sheet?.insertRule("@page { margin: 0 }", sheet.cssRules.length);
  return () => position !== undefined && sheet?.deleteRule(position);
}

function Row({ name, text, amount, note, isStrong }: ReceiptRow): ReactNode {
  return (
    // The server and an old browser may abbreviate a date differently.
    <li className={isStrong ? styles.strong : undefined}>
      {name && <span className={styles.name}>{name}</span>} <span suppressHydrationWarning>{text}</span>{" "}
      {amount && <span className={styles.amount}>{amount}</span>}{" "}
      {note && <small className={styles.note}>{note}</small>}
    </li>
  );
}

export default function ReceiptScreen(): ReactNode {
  const language = useLanguage();
  const o = receiptTexts[language];
  const order = useLoaderData<AdminOrder>();
  const isHydrated = useHydrated();
  const back = { to: `/admin/orders/${order.id}`, label: useTexts().order.title(order.reference) };
  const receipt = receiptOf(order, useAdmin().info, language);
  const text = receiptAsText(receipt);
  const [paper, setPaper] = useState("sheet");
  useLayoutEffect(() => {
    if (readCookie(document.cookie, PAPER_COOKIE) === "roll") setPaper("roll");
  }, []);

  useLayoutEffect(() => (paper === "roll" ? dropPageMargins() : undefined), [paper]);

  function choosePaper(chosen: string): void {
    setPaper(chosen);
    keepPreference(PAPER_COOKIE, chosen);
  }

  return (
    <>
      <div className={`stack ${styles.controls} ${ui.screenOnly}`}>
        <ScreenHead title={o.title} back={back}>
          <PrintButton />
        </ScreenHead>
        <Switch
          name="paper"
          label={o.paper}
          options={Object.entries(o.papers)}
          value={paper}
          onPick={choosePaper}
          isDisabled={!isHydrated}
        />
        <div className={styles.ways}>
          <WhatsAppLink href={whatsAppUrl(order.buyer?.is_mobile ? order.buyer.phone : null, text)} />
          <ShareButtons text={text} texts={o} />
        </div>
      </div>
      <article className={styles.receipt} data-paper={paper} aria-label={o.title}>
        {Object.entries(receipt).map(
          ([part, rows]) =>
            rows.length > 0 && (
              <ul key={part} data-part={part}>
                {rows.map((row, position) => (
                  <Row key={position} {...row} />
                ))}
              </ul>
            ),
        )}
      </article>
    </>
  );
}
