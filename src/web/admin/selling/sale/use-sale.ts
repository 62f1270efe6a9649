import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { randomKey } from "../../../api/random-key.ts";
import { readStored, writeStored } from "../../../browser/storage.ts";
import { useAdmin } from "../../ui/admin-data.ts";
import { DISCARD_EVENT, draftId, forgetDraft, readDrafts, writeDraft } from "../../ui/drafts.ts";
import { BLANK_FIELDS, blankSale, isBegun, type Sale } from "./sale.ts";

const CURRENCY_KEY = "selling-currency";

export interface KeptSale {
  draftId: string;
  sale: Sale;
  /** False until the stored one has been read, which the server cannot do. */
  isReady: boolean;
  /** For after an `await`, when `sale` may be old. */
  latest(): Sale;
  update(change: (sale: Sale) => Sale): void;
}

export function rememberCurrency(code: string): void {
  writeStored("localStorage", CURRENCY_KEY, code);
}

/** In the currency that was last chosen at this device's counter, if any was. */
export function nextSale(): Sale {
  return blankSale(randomKey(), String(readStored("localStorage", CURRENCY_KEY) ?? ""));
}

function parseSale(stored: string | undefined): Sale | undefined {
  try {
    const sale: Sale = JSON.parse(stored ?? "");
    if (!sale.key || !Array.isArray(sale.lines)) return undefined;
    return { ...nextSale(), ...sale, fields: { ...BLANK_FIELDS, ...sale.fields } };
  } catch {
    return undefined;
  }
}

/** Keeps a sale among the back office's drafts, which belong to one user and end at logout. Tabs share it. */
export function useSale(address: string, title: string, usualCurrency: string): KeptSale {
  const userId = useAdmin().user.id;
  const id = draftId(address, "sale");
  const [restored, setRestored] = useState<Sale>();
  const latest = useRef(blankSale("", ""));
  const written = useRef<string>(undefined);

  function show(sale: Sale): void {
    latest.current = sale;
    setRestored(sale);
  }

  function update(change: (sale: Sale) => Sale): void {
    const changed = change(latest.current);
    if (changed === latest.current) return;
    const hasContent = changed.lines.length > 0 || changed.message;
    // The store's usual currency may change while the sale is under way.
    const currency = changed.currency || usualCurrency;
    const sale = hasContent ? { ...changed, currency, previous: undefined } : changed;
    show(sale);
    written.current = isBegun(sale) || sale.previous ? JSON.stringify(sale) : undefined;
    if (!written.current) forgetDraft(id);
    else
      writeDraft(userId, id, {
        address,
        title,
        savedAt: Date.now(),
        original: {},
        edits: { sale: written.current },
        isUnanswered: Boolean(sale.sent),
        isQuiet: !isBegun(sale),
      });
  }

  const restore = useEffectEvent(() => {
    const stored = readDrafts(userId)[id]?.edits.sale;
    if (restored && stored === written.current) return;
    written.current = stored;
    show(parseSale(stored) ?? nextSale());
  });
  useLayoutEffect(() => restore(), []);
  useEffect(() => {
    const listening = new AbortController();
    for (const event of ["storage", DISCARD_EVENT])
      addEventListener(event, () => restore(), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return {
    draftId: id,
    sale: restored ?? latest.current,
    isReady: Boolean(restored),
    latest: () => latest.current,
    update,
  };
}
