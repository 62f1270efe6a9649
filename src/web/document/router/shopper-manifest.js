import { readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";

const ASSIGNMENT = "window.__reactRouterManifest=";

/**
 * The router sends every page the list of all routes and their files. This writes a copy for shoppers, 3 kB
 * lighter without the back office's.
 * @param {string} assetsFolder
 * @returns {Promise<string>} The release's version.
 */
export async function writeShopperManifest(assetsFolder) {
  const name = (await readdir(assetsFolder)).find((file) => /^manifest-\w+\.js$/.test(file));
  if (!name) throw new Error("React Router wrote no manifest.");
  const source = await readFile(join(assetsFolder, name), "utf8");
  const manifest = JSON.parse(source.slice(ASSIGNMENT.length).replace(/;\s*$/, ""));

  /** @type {(id: string | undefined) => boolean} */
  const isInAdmin = (id) =>
    id !== undefined && (id.startsWith("admin") || isInAdmin(manifest.routes[id].parentId));
  const routes = Object.fromEntries(Object.entries(manifest.routes).filter(([id]) => !isInAdmin(id)));
  const url = manifest.url.replace(/\.js$/, "-store.js");
  await writeFile(
    join(assetsFolder, basename(url)),
    `${ASSIGNMENT}${JSON.stringify({ ...manifest, url, routes })};`,
  );
  return manifest.version;
}
