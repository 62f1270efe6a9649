import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmod, mkdir, mkdtemp, readdir, realpath, rename, rm, symlink } from "node:fs/promises";
import { connect, type Server, type Socket } from "node:net";
import { join } from "node:path";
import { errorCode } from "../system/system-errors.ts";

/**
 * A claim on a data folder is a listening socket. The system closes it however its process ends,
 * so no process id is trusted and a dead claim is told from a live one by connecting to it.
 */
export interface Claim {
  isWon: boolean;
  /** A connection to the process that was in the way, unless it has gone already. */
  rival?: Socket;
  /** Removes what the claim left on disk. */
  erase(): Promise<void>;
}

/** A socket's path is limited to 104 bytes on macOS. This leaves room for its name. */
const LONGEST_FOLDER_BYTES = 75;

async function reach(path: string): Promise<Socket | undefined> {
  const socket = connect(path);
  // A broken connection also closes, and that is what its users watch for.
  socket.on("error", () => {});
  try {
    await once(socket, "connect");
    return socket;
  } catch (error) {
    if (["ECONNREFUSED", "ECONNRESET", "ENOENT"].includes(errorCode(error) ?? "")) return undefined;
    throw error;
  }
}

async function withShortPath<Result>(
  folder: string,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  if (Buffer.byteLength(folder) <= LONGEST_FOLDER_BYTES) return use(folder);
  // Not TMPDIR, which may be as deep.
  const scratch = await mkdtemp("/tmp/jabita-");
  try {
    await symlink(folder, join(scratch, "lock"));
    return await use(join(scratch, "lock"));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/**
 * Each process shows its own socket before it looks for others, so of two at once at least one sees the other.
 * Names are never reused, so removing a dead socket cannot remove a live one.
 */
async function claimWithSocket(dataDir: string, server: Server): Promise<Claim> {
  const folder = join(dataDir, "lock");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // Whoever can reach the socket can give commands.
  await chmod(folder, 0o700);
  const id = randomBytes(8).toString("hex");
  const own = `${id}.sock`;
  const erase = (): Promise<void> => rm(join(folder, own), { force: true });

  return withShortPath(folder, async (shortPath) => {
    // A socket looks dead until it listens, so it gets its name only then.
    await once(server.listen(join(shortPath, id)), "listening");
    await rename(join(folder, id), join(folder, own));
    for (const name of await readdir(folder)) {
      if (name === own || !name.endsWith(".sock")) continue;
      const rival = await reach(join(shortPath, name));
      if (rival) return { isWon: false, rival, erase };
      await rm(join(folder, name), { force: true });
    }
    return { isWon: true, erase };
  });
}

/** Windows gives a pipe's name to one process at a time, and lets only its user and administrators write. */
async function claimWithPipe(dataDir: string, server: Server): Promise<Claim> {
  const folder = (await realpath(dataDir)).toLowerCase();
  const pipe = `\\\\.\\pipe\\jabita-${createHash("sha256").update(folder).digest("hex")}`;
  const erase = async (): Promise<void> => {};
  try {
    await once(server.listen(pipe), "listening");
    return { isWon: true, erase };
  } catch (error) {
    if (errorCode(error) !== "EADDRINUSE") throw error;
    return { isWon: false, rival: await reach(pipe), erase };
  }
}

/** Makes `server` listen for this folder. If the claim is not won, the caller closes it and erases the claim. */
export function claimFolder(dataDir: string, server: Server): Promise<Claim> {
  return process.platform === "win32" ? claimWithPipe(dataDir, server) : claimWithSocket(dataDir, server);
}
