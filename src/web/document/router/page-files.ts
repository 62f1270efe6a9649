interface Manifest {
  routes: Record<string, { parentId?: string; module: string; imports?: string[]; css?: string[] }>;
}

/**
 * The files that a page names, and those of these routes and their layouts. They are read from the page's own
 * manifest, since it may be of a later release than the script that asks.
 */
export async function filesOfPage(html: string, routeIds: string[]): Promise<string[]> {
  const named: string[] = html.match(/\/assets\/[\w.-]+|\/\w+\.svg/g) ?? [];
  const address = named.find((path) => path.startsWith("/assets/manifest-"));
  if (!address) throw new Error("The page names no manifest.");
  const script = await (await fetch(address, { cache: "force-cache" })).text();
  const { routes }: Manifest = JSON.parse(script.slice(script.indexOf("{"), script.lastIndexOf("}") + 1));
  const filesOf = (id: string): string[] => {
    const route = routes[id];
    if (!route) throw new Error(`The manifest has no route ${id}.`);
    const { parentId, module, imports = [], css = [] } = route;
    return [module, ...imports, ...css, ...(parentId ? filesOf(parentId) : [])];
  };
  return [...new Set([...named, ...routeIds.flatMap(filesOf)].map((path) => path.replace(/#.*/, "")))];
}
