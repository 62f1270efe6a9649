import { useEffect, useEffectEvent, useState } from "react";
import { useLoaderData } from "react-router";
import type { SellingStart } from "#contract/admin/selling.ts";
import { browserApi } from "../../../api/browser-client.ts";
import { ApiError, attempt } from "../../../api/client.ts";
import { getStart } from "./api.ts";

/** The loader's data, kept fresh on a screen that stays open all day. A failure leaves what there is. */
export function useStart(): { start: SellingStart; refresh(): Promise<void> } {
  const [start, setStart] = useState(useLoaderData<SellingStart>());

  async function refresh(): Promise<void> {
    const reply = await attempt(getStart(browserApi));
    if (reply instanceof ApiError) return;
    setStart(({ products: shown }) => {
      // A tile must not move under a finger, so a newcomer takes only the place of one that has left.
      const fresh = reply.data.products;
      const newcomers = fresh.filter(({ id }) => !shown.some((product) => product.id === id));
      const places = shown.flatMap(
        ({ id }) => fresh.find((product) => product.id === id) ?? newcomers.shift() ?? [],
      );
      return { ...reply.data, products: [...places, ...newcomers] };
    });
  }

  const onReturn = useEffectEvent(() => document.hidden || void refresh());
  useEffect(() => {
    const listener = (): unknown => onReturn();
    document.addEventListener("visibilitychange", listener);
    return () => document.removeEventListener("visibilitychange", listener);
  }, []);

  return { start, refresh };
}
