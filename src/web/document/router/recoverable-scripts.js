const SCRIPT_TIMEOUT_MS = 120_000;

const ROUTE_IMPORT = /import\(\s*(?:\/\*.*?\*\/\s*)*route\.(?:module|client\w+Module)\s*\)/g;
const RELOAD = /window\.location\.reload\(\);\s*return new Promise\(\(\) => \{\s*\}\);/;

const TIMEOUT = `new Promise((_, fail) => setTimeout(fail, ${SCRIPT_TIMEOUT_MS}, new Error("Script timed out")))`;
/** The router swallows an error in loading a component, so the screen itself must be what throws. */
const FAILING_SCREEN = `const fail = () => { throw error; };
  return (routeModulesCache[route.id] = { default: fail, clientLoader: fail, clientAction: fail });`;

/**
 * When a screen's script fails to arrive, React Router reloads the page. With the connection down that lands on
 * the browser's own error page, and it has no option to do otherwise. This makes the screen fail instead, also
 * when the script hangs, so that our error boundary offers a retry. The build fails if its code stops matching.
 * @returns {import("vite").Plugin}
 */
export function recoverableRouteScripts() {
  return {
    name: "recoverable-route-scripts",
    apply: "build",
    applyToEnvironment: ({ name }) => name === "client",
    transform(code, id) {
      if (!id.includes("react-router") || !code.includes("function loadRouteModule(")) return null;
      if (!code.match(ROUTE_IMPORT) || !RELOAD.test(code))
        this.error("React Router loads routes in a new way.");
      return code.replace(ROUTE_IMPORT, `Promise.race([$&, ${TIMEOUT}])`).replace(RELOAD, FAILING_SCREEN);
    },
  };
}
