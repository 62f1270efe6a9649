import { useLayoutEffect } from "react";
import type { Cart } from "#contract/cart.ts";
import type { ProductSummary } from "#contract/catalog.ts";

/** What `early-taps.server.ts` did before scripts took the page over, and how the cart goes on from there. */

export interface EarlyTap {
  button: HTMLElement;
  form: HTMLFormElement;
  id: number;
  added: number;
  at: number;
  product?: ProductSummary;
}

export interface EarlyTaps {
  taps: EarlyTap[];
  /** How many of them the store has accepted or refused. */
  sent: number;
  /** Its last answer. */
  cart?: Cart;
  /** The latest request, which may be on its way. */
  call?: Promise<Response | undefined>;
  ticket?: string | null;
  /** A link or a button that was pressed while taps waited. */
  held?: HTMLElement;
  isOver?: boolean;
}

declare global {
  interface Window {
    earlyTaps?: EarlyTaps;
  }
}

/** For a form with a `data-adds` button: a tap knows only an id. This runs before the layout starts the cart. */
export function useEarlyTapsOn(product: ProductSummary): void {
  useLayoutEffect(() => {
    for (const tap of window.earlyTaps?.taps ?? []) if (tap.id === product.id) tap.product = product;
  }, [product]);
}

/** Stops the inline script. Only the first call gets anything. */
export function takeEarlyTaps(): EarlyTaps | undefined {
  const early = window.earlyTaps;
  window.earlyTaps = undefined;
  if (early) early.isOver = true;
  return early;
}
