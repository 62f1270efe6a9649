import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { useAdmin } from "../../ui/admin-data.ts";
import { DISCARD_EVENT, draftId, forgetDraft, readDrafts, writeDraft } from "../../ui/drafts.ts";
import { packPath } from "../api.ts";
import { withoutChanges } from "./follow-order.ts";
import { isChange, type Packing, startPacking } from "./marks.ts";
import { usePackingTexts } from "./texts.ts";

export interface PackingDraft {
  id: string;
  packing: Packing;
  /** False until the stored one has been read, which the server cannot do. */
  isReady: boolean;
  /** For after an `await`, when `packing` may be old. */
  latest(): Packing;
  update(change: (packing: Packing) => Packing): void;
}

function parsePacking(stored: string | undefined): Packing | undefined {
  try {
    const packing: Packing = JSON.parse(stored ?? "");
    return packing.marks && Array.isArray(packing.unanswered) ? packing : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a packer's marks among the back office's drafts, which belong to one user and end at logout. */
export function usePackingDraft(order: AdminOrder): PackingDraft {
  const userId = useAdmin().user.id;
  const title = usePackingTexts().title(order.reference);
  const address = packPath(order.id);
  const id = draftId(address, "packing");
  const [restored, setRestored] = useState<Packing>();
  const latest = useRef(startPacking(order));

  function update(change: (packing: Packing) => Packing): void {
    const packing = change(latest.current);
    latest.current = packing;
    setRestored(packing);
    const marks = Object.values(packing.marks).filter(Boolean);
    if (marks.length + packing.unanswered.length === 0) forgetDraft(id);
    else
      writeDraft(userId, id, {
        address,
        title,
        savedAt: Date.now(),
        original: {},
        edits: { packing: JSON.stringify(packing) },
        isUnanswered: packing.unanswered.length > 0,
        isQuiet: !marks.some(isChange),
      });
  }

  const restore = useEffectEvent(() =>
    update((blank) => parsePacking(readDrafts(userId)[id]?.edits.packing) ?? blank),
  );
  const discard = useEffectEvent((event: Event) => {
    if (event instanceof CustomEvent && event.detail === id) update(withoutChanges);
  });
  useLayoutEffect(() => restore(), []);
  useEffect(() => {
    const listener = (event: Event): void => discard(event);
    addEventListener(DISCARD_EVENT, listener);
    return () => removeEventListener(DISCARD_EVENT, listener);
  }, []);

  return {
    id,
    packing: restored ?? latest.current,
    isReady: Boolean(restored),
    latest: () => latest.current,
    update,
  };
}
