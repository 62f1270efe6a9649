import { createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { deferred } from "../system/deferred.ts";
import { failWith } from "../system/system-errors.ts";
import { type Channel, openChannel } from "./channel.ts";
import { claimFolder } from "./claim.ts";

/** A store keeps the folder and takes commands from others. A command soon lets go. */
type Role = "store" | "command";

interface Greeting {
  role: Role;
  pid: number;
}

export interface FolderLock {
  kind: "lock";
  /** Takes the processes that come with a command, and those that were waiting. */
  accept(answer: (channel: Channel) => void): void;
  release(): Promise<void>;
}

export interface RunningStore {
  kind: "store";
  pid: number;
  channel: Channel;
}

const PATIENCE_MS = 3000;

async function tryLock(dataDir: string, role: Role): Promise<FolderLock | Socket | undefined> {
  const won = deferred();
  const answer = deferred<(channel: Channel) => void>();
  const callers = new Set<Socket>();
  const server = createServer(async (socket) => {
    callers.add(socket);
    socket.on("error", () => socket.destroy()).on("close", () => callers.delete(socket));
    const channel = openChannel(socket);
    await won.promise;
    channel.send({ role, pid: process.pid } satisfies Greeting);
    (await answer.promise)(channel);
  });

  const claim = await claimFolder(dataDir, server).catch(failWith(`Cannot lock DATA_DIR (${dataDir})`));
  async function release(): Promise<void> {
    server.close();
    for (const socket of callers) socket.destroy();
    await claim.erase();
  }
  if (!claim.isWon) return release().then(() => claim.rival);
  won.resolve();
  return { kind: "lock", accept: answer.resolve, release };
}

/**
 * Two processes on one embedded database lose committed rows. This gives the folder's lock, or the
 * running store that has it. While another command has it, this waits.
 */
export async function lockFolder(dataDir: string, role: Role): Promise<FolderLock | RunningStore> {
  const notice = setTimeout(
    () => console.error(`Waiting for another Jabita process that is using ${dataDir}…`),
    PATIENCE_MS,
  );
  try {
    for (;;) {
      const outcome = await tryLock(dataDir, role);
      if (outcome && "kind" in outcome) return outcome;
      if (outcome) {
        const channel = openChannel(outcome);
        const greeting = await channel.receive<Greeting>();
        if (greeting?.role === "store") return { kind: "store", pid: greeting.pid, channel };
        await channel.receive();
      }
      // Two that stepped back for each other must not come again in step.
      await sleep(Math.random() * 100);
    }
  } finally {
    clearTimeout(notice);
  }
}
