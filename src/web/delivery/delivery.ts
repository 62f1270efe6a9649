import { type Context, createContext, type ReactNode, useContext } from "react";

/** How the server sends a page. The browser has the defaults: React leaves alone what it finds in the head. */
export interface Delivery {
  /** No React is sent, and no picture until it is tapped. */
  savesData: boolean;
  head: ReactNode;
}

export const DeliveryContext: Context<Delivery> = createContext<Delivery>({ savesData: false, head: null });

export function useDelivery(): Delivery {
  return useContext(DeliveryContext);
}
