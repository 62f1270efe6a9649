import { Visitor } from "vite";

const NEVER = 'throw new Error("Left out of the router")';

/**
 * The router's functions for features that the store does not use, each with the body that it gets instead: what it
 * does while its feature is off.
 * @type {Record<string, string>}
 */
const BODIES = {
  // Discovering routes lazily, which `react-router.config.ts` turns off.
  isFogOfWarEnabled: "return false",
  getPatchRoutesOnNavigationFunction: "",
  useFogOFWarDiscovery: "",
  checkFogOfWar: "return { active: false, matches: null }",
  discoverRoutes: NEVER,
  getPartialManifest: NEVER,
  patchRoutes: NEVER,
  // Prefetching, and links that mark themselves: `ui/link.tsx` offers neither.
  usePrefetchBehavior: "return [false, null, {}]",
  PrefetchPageLinks: NEVER,
  NavLinkWithRef: NEVER,
  // Tracing, server components, a store with no server, and routers with no loaders.
  getRouteInstrumentationUpdates: NEVER,
  instrumentClientSideRouter: NEVER,
  RSCErrorHandler: NEVER,
  nonSsrStrategy: NEVER,
  useNavigateUnstable: NEVER,
};

/**
 * The router picks its features as it runs, so a bundler cannot tell which are unused. This empties those, and the
 * bundler then drops all that only they called. The build fails if one of them is no longer there.
 * @returns {import("vite").Plugin}
 */
export function withoutUnusedRouterFeatures() {
  return {
    name: "without-unused-router-features",
    apply: "build",
    applyToEnvironment: ({ name }) => name === "client",
    transform(code, id) {
      if (!id.includes("react-router") || !code.includes("function createRouter(")) return null;
      const missing = new Set(Object.keys(BODIES));
      let lighter = "";
      let copiedTo = 0;
      /** @param {import("vite").ESTree.Function} node */
      function empty({ id: identifier, body }) {
        if (!identifier || !body || !missing.delete(identifier.name)) return;
        lighter += `${code.slice(copiedTo, body.start)}{${BODIES[identifier.name]}}`;
        copiedTo = body.end;
      }
      new Visitor({ FunctionDeclaration: empty, FunctionExpression: empty }).visit(this.parse(code));
      if (missing.size > 0) this.error(`React Router no longer has ${[...missing].join(", ")}.`);
      return lighter + code.slice(copiedTo);
    },
  };
}
