import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { CatalogSize } from "#contract/offline.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { CATALOG_CACHE, CATALOG_PATH } from "#web/browser/worker-protocol.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Notice } from "#web/ui/notice.tsx";
import { prepareForOffline } from "../../layout/prepare-offline.ts";
import { ageOf } from "../../state/saved-copies/age.ts";
import { shown } from "../../state/saved-copies/copies.ts";
import { useOfflineTexts } from "../../state/saved-copies/texts.ts";
import styles from "./offline.module.css";

const savedCatalog = (): Promise<typeof import("../../state/saved-copies/saved-catalog.ts")> =>
  import("../../state/saved-copies/saved-catalog.ts");

/** Undefined until the store answers, and null if it does not. */
function useCatalogSize(): CatalogSize | null | undefined {
  const [size, setSize] = useState<CatalogSize | null>();
  useEffect(() => {
    void attempt(browserApi.get<{ data: CatalogSize }>(`${CATALOG_PATH}/size`)).then((reply) =>
      setSize(reply instanceof ApiError ? null : reply.data),
    );
  }, []);
  return size;
}

export function CatalogPanel(): ReactNode {
  const { common, offline } = useTexts();
  const t = useOfflineTexts();
  const size = useCatalogSize();
  const [savedAt, setSavedAt] = useState<number>();
  const [isSaved, setSaved] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState("");

  async function readAge(): Promise<void> {
    const hasAny = await caches.has(CATALOG_CACHE);
    if (hasAny && shown.viewer)
      await (await import("../../state/saved-copies/renew-catalog.ts")).renewCatalog(shown.viewer);
    setSavedAt(hasAny ? await (await savedCatalog()).catalogSavedAt(shown.viewer ?? "") : undefined);
    setSaved(hasAny);
  }
  const showAge = useEffectEvent(() => readAge().catch(console.warn));
  useEffect(() => void showAge(), []);

  async function change(action: "saveCatalog" | "removeCatalog"): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setFailure("");
    try {
      await (await savedCatalog())[action]();
      await prepareForOffline(false);
    } catch (error) {
      setFailure(error instanceof DOMException ? t.noRoom : common.networkError);
    }
    await readAge().catch(console.warn);
    setBusy(false);
  }

  return (
    <>
      {savedAt && <Notice tone="success">{t.saved(ageOf(savedAt, common.locale) ?? offline.justNow)}</Notice>}
      {isSaved && !savedAt && <Notice tone="info">{t.outdated}</Notice>}
      {failure && <Notice tone="error">{failure}</Notice>}
      {size ? (
        <p>
          <b>{t.size(size.products, Math.ceil(size.bytes / 1000))}</b> {t.detail[size.detail]}
        </p>
      ) : (
        <p className="muted">{size === null ? t.sizeUnknown : t.measuring}</p>
      )}
      <div className={styles.actions}>
        <button
          type="button"
          className={button.primary}
          disabled={!size}
          onClick={() => change("saveCatalog")}
        >
          {isBusy ? t.working : isSaved ? t.refresh : t.save}
        </button>
        {isSaved && (
          <button type="button" className={button.secondary} onClick={() => change("removeCatalog")}>
            {t.remove}
          </button>
        )}
      </div>
    </>
  );
}
