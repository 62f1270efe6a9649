import { realpathSync } from "node:fs";
import { prepare } from "./prepare.js";
import { fail, root } from "./run.js";

/**
 * npm's `prepare` script. npm runs it before it packs, also for an install from a Git address, and then a build
 * is needed. It runs it after each install in a checkout too, `install()`'s among them, and then it must do nothing.
 */

const { env } = process;
const isForAnotherProject = realpathSync(env.npm_config_local_prefix ?? root) !== realpathSync(root);
if (isForAnotherProject || ["pack", "publish"].includes(env.npm_command ?? "")) {
  await prepare();
} else if (env._PACOTE_NO_PREPARE_ && env.npm_config_global === "true") {
  // npm is installing its temporary clone globally, by mistake, and would report success for a broken install.
  fail('npm cannot install from Git with --global. Leave that out, or install what "npm pack" writes.');
}
