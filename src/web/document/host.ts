import { createContext, type RouterContext } from "react-router";

/** All that the pages are given by the process that serves them. */
export interface WebHost {
  /** Answers an API request, in process. */
  callApi(request: Request): Promise<Response>;
  /** The store's origin, for links that leave it. */
  publicUrl: string;
  logError(error: unknown): void;
  /** `route` is the pattern, and `startedAt` is by `performance.now()`. */
  logRequest(request: { method: string; route: string; status: number; startedAt: number }): void;
}

export const hostContext: RouterContext<WebHost> = createContext<WebHost>();
