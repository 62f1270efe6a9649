import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { prepare } from "./prepare.js";
import { root } from "./run.js";

/**
 * npm's `prepare` script. npm runs it before it packs, also for an install from a Git address, and then a build
 * is needed. It runs it after each install in a checkout too, `install()`'s among them, and then it must do nothing.
 */

const { env } = process;

/** @param {string} folder */
function isThisFolder(folder) {
  return existsSync(folder) && realpathSync(folder) === realpathSync(root);
}

/**
 * For `npm install --global` from Git, npm first installs its temporary clone globally, by mistake, as a link.
 * It would then unpack the package through that link and delete it with the clone.
 */
function undoLinkToClone() {
  const installed = join(
    env.npm_config_global_prefix ?? "",
    process.platform === "win32" ? "" : "lib",
    "node_modules",
    "jabita",
  );
  if (!isThisFolder(installed)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

const isForAnotherProject = !isThisFolder(env.npm_config_local_prefix ?? root);
if (isForAnotherProject || ["pack", "publish"].includes(env.npm_command ?? "")) await prepare();
else if (env._PACOTE_NO_PREPARE_ && env.npm_config_global === "true") undoLinkToClone();
