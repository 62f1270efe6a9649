/** Offline use needs these from the router, which keeps them on `window` and has no API for them. */
declare const __reactRouterContext: { isSpaMode: boolean };
declare const __reactRouterManifest: {
  version: string;
  routes: Record<string, { module: string; imports?: string[]; css?: string[] }>;
};

/** Changes with any script, and names the caches. */
export function currentRelease(): string {
  return __reactRouterManifest.version;
}

export function filesOfRoutes(ids: string[]): string[] {
  return ids
    .flatMap((id) => Object.values(__reactRouterManifest.routes[id] ?? {}).flat())
    .filter((value) => String(value).startsWith("/assets/"));
}

/** Has the router load the address's screen by itself, whatever the server drew. */
export function ignoreServersPage(): void {
  __reactRouterContext.isSpaMode = true;
}
