import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

/** Loaded with `node --import`, this kills the process as it is about to rename a file to a path that has KILL_AT. */

const { rename } = fs.promises;
fs.promises.rename = (from, to) => {
  if (String(to).includes(String(process.env.KILL_AT))) process.kill(process.pid, "SIGKILL");
  return rename(from, to);
};
syncBuiltinESMExports();
