import toast from "react-hot-toast/headless";
import { documentLanguage } from "#web/i18n/language-choice.ts";
import { browserSavesData } from "../../../document/data-saver/browser-choice.ts";
import { catalogSavedAt, saveCatalog } from "./saved-catalog.ts";
import { offlineTexts } from "./texts.ts";

/** Long enough to read on a page that has just loaded. */
const SHOWN = { id: "catalog", duration: 8000 };

let renewal: Promise<void> | undefined;

async function renew(viewer: string): Promise<void> {
  if ((await catalogSavedAt(viewer)) || browserSavesData()) return;
  const t = offlineTexts[documentLanguage()];
  try {
    toast.success(t.renewed(await saveCatalog()), SHOWN);
  } catch {
    renewal = undefined;
    toast.error(t.outdated, SHOWN);
  }
}

/**
 * Fetches a saved catalogue again if it is in another currency or language. Only once for each page that loads:
 * a tab that is left open in the old currency must not go on asking.
 */
export function renewCatalog(viewer: string): Promise<void> {
  // Other tabs load again too, and only the one in view should download it and say so.
  if (document.hidden) return Promise.resolve();
  renewal ??= renew(viewer);
  return renewal;
}
