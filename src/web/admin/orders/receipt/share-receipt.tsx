import type { ReactNode } from "react";
import toast from "react-hot-toast/headless";
import { whatsAppUrl } from "#domain/whatsapp/links.ts";
import button from "#web/ui/button.module.css";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { useLanguage } from "../../texts/admin-texts.ts";
import { AdminIcon } from "../../ui/admin-icon.tsx";
import { copyText } from "../../ui/copy-text.ts";
import { WhatsAppLink } from "../../ui/whatsapp-link.tsx";
import { receiptTexts } from "./texts.ts";

/** `mobile` is the customer's. Without one, WhatsApp asks whom it is for. */
export function ShareReceipt({ text, mobile }: { text: string; mobile: string | null }): ReactNode {
  const o = receiptTexts[useLanguage()];
  const isHydrated = useHydrated();

  async function copy(): Promise<void> {
    if (await copyText(text)) toast.success(o.copied, { id: "copied" });
    else toast.error(o.notCopied, { id: "copied" });
  }

  return (
    <>
      <WhatsAppLink href={whatsAppUrl(mobile, text)} />
      {isHydrated && "share" in navigator && (
        // Closing the system's sheet rejects the promise.
        <button
          type="button"
          className={button.secondary}
          onClick={() => navigator.share({ text }).catch(() => {})}
        >
          <AdminIcon name="upload" />
          {o.share}
        </button>
      )}
      {isHydrated && (
        <button type="button" className={button.secondary} onClick={copy}>
          <AdminIcon name="copy" />
          {o.copy}
        </button>
      )}
    </>
  );
}
