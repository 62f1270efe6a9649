import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { SaleProduct } from "#contract/admin/selling.ts";
import { barcodeKey } from "#domain/catalog/barcode.ts";
import { MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { browserApi } from "../../../api/browser-client.ts";
import { ApiError, attempt } from "../../../api/client.ts";
import { randomKey } from "../../../api/random-key.ts";
import type { Selling } from "../editor/selling.ts";
import { findProducts } from "../sale/api.ts";
import { addOne, withUnknownCode } from "../sale/lines.ts";
import { useOnline } from "../sale/use-online.ts";

export interface Scans {
  add(code: string): void;
  /** The next code could not be looked up. It waits, and so do those behind it. */
  isStuck: boolean;
  retry(): void;
}

type Lookup = Promise<SaleProduct | undefined | ApiError>;

/** Looks codes up side by side, and adds their products in the order in which they were scanned. */
export function useScans({ sale, start, latest, update }: Selling): Scans {
  const [stuckId, setStuckId] = useState<string>();
  const lookups = useRef(new Map<string, Lookup>());
  const next = sale.sent ? undefined : sale.scans[0];
  const isStuck = next !== undefined && next.id === stuckId;

  async function lookUp(code: string): Lookup {
    const known = [...latest().lines.map(({ product }) => product), ...start.products].find(
      ({ barcode }) => barcode !== null && barcodeKey(barcode) === barcodeKey(code),
    );
    if (known) return known;
    const reply = await attempt(findProducts(browserApi, { code }));
    if (!(reply instanceof ApiError)) return reply.data[0];
    return reply.status === 422 ? undefined : reply;
  }

  const takeNext = useEffectEvent(async () => {
    if (!next) return;
    const { id, code } = next;
    const found = await (lookups.current.get(id) ?? lookUp(code));
    lookups.current.delete(id);
    return () => {
      if (found instanceof ApiError) return setStuckId(id);
      update((each) => {
        if (each.scans[0]?.id !== id) return each;
        const rest = { ...each, scans: each.scans.slice(1) };
        return found ? addOne(rest, found) : withUnknownCode(rest, code);
      });
    };
  });
  const turn = isStuck ? undefined : next?.id;
  useEffect(() => {
    let isCurrent = turn !== undefined;
    if (isCurrent) void takeNext().then((apply) => isCurrent && apply?.());
    return () => {
      isCurrent = false;
    };
  }, [turn]);

  function retry(): void {
    lookups.current.clear();
    setStuckId(undefined);
  }
  useOnline(retry);

  return {
    add(scanned) {
      const scan = { id: randomKey(), code: scanned.trim().slice(0, MAX_SEARCH_LENGTH) };
      lookups.current.set(scan.id, lookUp(scan.code));
      update((each) => ({ ...each, scans: [...each.scans, scan] }));
    },
    isStuck,
    retry,
  };
}
