import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** This code runs from `src/` in tests and from `build/` otherwise, so the root is searched for. */
function findPackageRoot(folder: string): string {
  return existsSync(join(folder, "package.json")) ? folder : findPackageRoot(dirname(folder));
}

const packageRoot = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

/** The absolute path of a file that ships with the package. */
export function packageFile(...segments: string[]): string {
  return join(packageRoot, ...segments);
}
