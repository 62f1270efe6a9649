import type { ReactNode } from "react";
import toast from "react-hot-toast/headless";
import button from "#web/ui/button.module.css";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { AdminIcon } from "./admin-icon.tsx";

/** The clipboard's own interface exists only over HTTPS. */
async function copyText(text: string): Promise<boolean> {
  if (navigator.clipboard)
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

interface Props {
  text: string;
  texts: Record<"share" | "copy" | "copied" | "notCopied", string>;
  /** Tells the buttons apart where the screen has several texts. */
  title?: string;
}

/** Hands a text to the phone's share sheet, where there is one, or to the clipboard. */
export function ShareButtons({ text, texts: o, title }: Props): ReactNode {
  const named = (action: string): string | undefined => title && `${action}: ${title}`;
  // Closing the sheet rejects, and needs no answer.
  const share = (): Promise<void> => navigator.share({ text }).catch(() => undefined);

  async function copy(): Promise<void> {
    if (await copyText(text)) toast.success(o.copied, { id: "copied" });
    else toast.error(o.notCopied, { id: "copied" });
  }

  if (!useHydrated()) return null;
  return (
    <>
      {"share" in navigator && (
        <button type="button" className={button.secondary} aria-label={named(o.share)} onClick={share}>
          <AdminIcon name="upload" />
          {o.share}
        </button>
      )}
      <button type="button" className={button.secondary} aria-label={named(o.copy)} onClick={copy}>
        <AdminIcon name="copy" />
        {o.copy}
      </button>
    </>
  );
}
