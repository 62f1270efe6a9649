import { type Context, createContext, type ReactNode, useContext } from "react";

/** How the server sends a page. The browser has the defaults: React leaves alone what it finds in the head. */
interface PageMode {
  /** No React is sent, and no picture until it is tapped. */
  savesData: boolean;
  head: ReactNode;
}

export const PageModeContext: Context<PageMode> = createContext<PageMode>({ savesData: false, head: null });

export function usePageMode(): PageMode {
  return useContext(PageModeContext);
}
