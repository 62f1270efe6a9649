import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { build } from "vite";
import { root } from "./run.js";

/** @typedef {import("vite").Rolldown.OutputChunk} Chunk */

const MODULE = "virtual:storefront-files";
/** Carries the list from the browser's build to the server's, which comes after it. */
const LIST = join(root, "build/web/storefront-files.json");
const DATA_SAVER_SCRIPT = "src/web/storefront/data-saver/main.ts";
/** The one module that data saver loads when it is needed, as the file that the storefront has for it. */
const SHRINKER = "/shrink-upload.ts";
const IN_DEVELOPMENT = { dataSaverScript: `/${DATA_SAVER_SCRIPT}` };

/**
 * Every chunk that a shopper can reach, each after those that it imports.
 * @param {Chunk[]} chunks
 * @returns {Chunk[]}
 */
function shoppersChunks(chunks) {
  const seen = new Set();
  /** @type {(name: string) => Chunk[]} */
  const reach = (name) => {
    const chunk = chunks.find(({ fileName }) => fileName === name);
    if (!chunk || seen.has(name)) return [];
    seen.add(name);
    return [...chunk.imports.flatMap(reach), chunk, ...chunk.dynamicImports.flatMap(reach)];
  };
  return chunks
    .filter(({ isEntry, facadeModuleId }) => isEntry && !facadeModuleId?.includes("/web/admin/"))
    .flatMap(({ fileName }) => reach(fileName));
}

/**
 * Takes the chunks' styles out of the bundle, so that neither the router nor a dynamic import asks for them.
 * @param {Chunk[]} chunks
 * @param {import("vite").Rolldown.OutputBundle} bundle
 * @returns {string}
 */
function takeStyles(chunks, bundle) {
  /** @type {(chunk: Chunk) => number} */
  const hasBase = ({ moduleIds }) => Number(moduleIds.some((id) => id.endsWith("/ui/base.css")));
  let css = "";
  for (const { viteMetadata } of chunks.toSorted((a, b) => hasBase(b) - hasBase(a))) {
    for (const name of viteMetadata?.importedCss ?? []) {
      const file = bundle[name];
      if (file?.type === "asset") css += Buffer.from(file.source).toString();
      delete bundle[name];
    }
    viteMetadata?.importedCss.clear();
  }
  return css.replace(/\/\*\$vite\$:\d+\*\/|\n/g, "");
}

/**
 * Built apart, so that it shares no chunk with React.
 * @param {string[]} target
 * @param {string} shrinker Its address.
 * @returns {Promise<string>}
 */
async function buildDataSaverScript(target, shrinker) {
  const result = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    plugins: [
      {
        name: "shrinker",
        enforce: "pre",
        resolveId: (id) => (id.endsWith(SHRINKER) ? { id: shrinker, external: "absolute" } : null),
      },
    ],
    build: {
      target,
      write: false,
      modulePreload: false,
      rollupOptions: {
        input: DATA_SAVER_SCRIPT,
        // It uses plain functions from modules that also hold hooks and contexts. Those must all be shaken off.
        external: /^react/,
        treeshake: { moduleSideEffects: false, manualPureFunctions: ["createContext"] },
      },
    },
  });
  if (!("output" in result) || result.output.length > 1 || result.output[0].imports.length > 0)
    throw new Error("The script of data saver must be one file, without React.");
  return result.output[0].code;
}

/**
 * Makes one stylesheet of all the storefront's, and the script of data saver. The server learns their addresses,
 * and those of the language files, from `virtual:storefront-files`.
 * @param {string[]} browsers
 * @returns {import("vite").Plugin}
 */
export function storefrontFiles(browsers) {
  return {
    name: "storefront-files",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const isBuild = this.environment.mode === "build";
      return `export default ${isBuild ? await readFile(LIST, "utf8") : JSON.stringify(IN_DEVELOPMENT)}`;
    },
    async generateBundle(_, bundle) {
      if (this.environment.name !== "client") return;
      const chunks = shoppersChunks(Object.values(bundle).filter((file) => file.type === "chunk"));
      const admin = chunks.flatMap(({ moduleIds }) => moduleIds).find((id) => id.includes("/web/admin/"));
      if (admin) this.error(`${admin} would be sent to shoppers.`);

      /** @type {(name: string, source: string) => string} */
      const emit = (name, source) => `/${this.getFileName(this.emitFile({ type: "asset", name, source }))}`;
      /** @type {(module: string) => string} */
      const fileOf = (module) => {
        const chunk = chunks.find(({ facadeModuleId: id }) => id?.endsWith(module));
        return chunk ? `/${chunk.fileName}` : this.error(`${module} has no file of its own.`);
      };
      const css = takeStyles(chunks, bundle);
      const list = {
        styles: { css, href: emit("storefront.css", css) },
        texts: { es: fileOf("/i18n/es/index.ts"), en: fileOf("/i18n/en/index.ts") },
        dataSaverScript: emit("data-saver.js", await buildDataSaverScript(browsers, fileOf(SHRINKER))),
      };
      await mkdir(dirname(LIST), { recursive: true });
      await writeFile(LIST, JSON.stringify(list));
    },
  };
}
