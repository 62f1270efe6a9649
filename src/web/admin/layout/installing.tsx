import { type ReactNode, useSyncExternalStore } from "react";
import button from "#web/ui/button.module.css";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { AdminIcon } from "../ui/admin-icon.tsx";
import styles from "./admin.module.css";

/** Chromium's `beforeinstallprompt`, which the DOM's types lack. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallOffer | undefined;
const listeners = new Set<() => void>();

function setOffer(event?: Event): void {
  offer = event as InstallOffer | undefined;
  for (const listener of listeners) listener();
}

// The browser makes its offer once for each page, maybe before the screen with the button is shown.
if (!import.meta.env.SSR) {
  addEventListener("beforeinstallprompt", setOffer);
  addEventListener("appinstalled", () => setOffer());
}

function watchOffer(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Only the team may read the manifest, so the browser must send the session with it. */
export function OfficeManifest({ colour }: { colour: string }): ReactNode {
  return (
    <>
      <link rel="manifest" href="/api/admin/app-manifest" crossOrigin="use-credentials" />
      <meta name="theme-color" content={colour} />
    </>
  );
}

/** A button where the browser offers to install. Elsewhere, `withHint` says how its own menu does it. */
export function InstallButton({ withHint = false }: { withHint?: boolean }): ReactNode {
  const o = useAdminTexts().install;
  const isOffered = useSyncExternalStore(
    watchOffer,
    () => offer !== undefined,
    () => false,
  );
  function install(): void {
    void offer?.prompt();
    setOffer();
  }
  if (!isOffered) return withHint && <p className={`muted ${styles.inBrowserOnly}`}>{o.hint}</p>;
  return (
    <button type="button" className={button.quiet} onClick={install}>
      <AdminIcon name="download" />
      {o.button}
    </button>
  );
}
