import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

/**
 * Loaded with `node --import`, this fills the process's disk, which for real would need root. While the file
 * `full` is in the working folder, no file can grow. If it holds a folder's name, every write there fails
 * instead, and no other. It needs Linux.
 */

const noSpace = () =>
  Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC", syscall: "write" });

/** @param {number} descriptor @param {number} [end] Where the write would end, unless it appends. */
function isRefused(descriptor, end = Number.POSITIVE_INFINITY) {
  if (!fs.existsSync("full")) return false;
  const only = fs.readFileSync("full", "utf8");
  if (only) return fs.readlinkSync(`/proc/self/fd/${descriptor}`).includes(`/${only}/`);
  const file = fs.fstatSync(descriptor);
  return file.isFile() && end > file.size;
}

/** @param {object} owner @param {string} name @param {(real: () => unknown, args: never[], self: never) => unknown} guard */
function intercept(owner, name, guard) {
  const real = Reflect.get(owner, name);
  /** @this {never} @param {never[]} args */
  function guarded(...args) {
    return guard(() => real.apply(this, args), args, this);
  }
  Reflect.set(owner, name, guarded);
}

// The embedded engine writes with this.
intercept(fs, "writeSync", (real, [descriptor, , , length, position]) => {
  if (isRefused(Number(descriptor), position == null ? undefined : Number(position) + Number(length)))
    throw noSpace();
  return real();
});

for (const name of ["write", "writev"]) {
  intercept(fs, name, (real, args) =>
    isRefused(Number(args[0])) ? process.nextTick(/** @type {never} */ (args.at(-1)), noSpace()) : real(),
  );
}

const handle = await fs.promises.open(process.execPath);
intercept(Object.getPrototypeOf(handle), "writeFile", (real, _, { fd }) =>
  isRefused(fd) ? Promise.reject(noSpace()) : real(),
);
await handle.close();
syncBuiltinESMExports();
