import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const NAME = /(?:\.|@keyframes )([a-z][\w-]*)/gi;

/**
 * Numbers the names of every CSS module. Hashes do not compress, and would add 1 kB to each page that carries the
 * stylesheet. The numbers come from the files alone, so the browser's build and the server's agree.
 * @param {string} folder
 * @returns {(name: string, file: string) => string} A `generateScopedName`.
 */
export function shortClassNames(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".module.css"))
    // The back office comes last, and gets the longest.
    .sort()
    .reverse();
  const names = files.flatMap((file) => {
    const path = join(folder, file);
    return Array.from(readFileSync(path, "utf8").matchAll(NAME), ([, name]) => `${path} ${name}`);
  });
  const numbered = [...new Set(names)];

  return (name, file) => {
    const number = numbered.indexOf(`${resolve(file.replace(/\?.*/, ""))} ${name}`);
    if (number < 0) throw new Error(`${name} is neither a class nor an animation of ${file}.`);
    return `_${number.toString(36)}`;
  };
}
