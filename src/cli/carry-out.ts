import { existsSync } from "node:fs";
import { rmdir } from "node:fs/promises";
import { hasStore } from "#server/app/empty-store/create-store.ts";
import { openServices } from "#server/app/services.ts";
import { type Config, readConfig } from "#server/platform/config.ts";
import type { Db } from "#server/platform/database/database.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import type { Services } from "#server/platform/services/services.ts";
import { COMMANDS } from "./commands/all.ts";
import type { Command } from "./commands/command.ts";
import { makeEmptyStore, tryOnEmptyStore } from "./first-run/empty-store.ts";
import { removeNote } from "./first-run/notes.ts";
import { describePlace, lacksDatabase, refuseIfStoreIsMissing } from "./first-run/real-store-signs.ts";
import type { Channel } from "./lock/channel.ts";
import { type FolderLock, lockFolder } from "./lock/folder-lock.ts";
import { prepareFolders } from "./private-folders.ts";
import { readEnvironment } from "./system/settings.ts";
import { describeFailure, type Terminal, terminal } from "./system/terminal.ts";

interface Order {
  name: string;
  input: unknown;
}

type Reply = { out: string } | { err: string } | { exitCode: number };

/** Returns only for a command that may have a store made for it, on what looks like a first run. */
async function refuseWithoutStore(command: Command, config: Config, db?: Db): Promise<void> {
  await refuseIfStoreIsMissing(config, db);
  if (command.firstStore) return;
  throw new OperatorError(
    `There is no store in ${describePlace(config)}. Make one with "jabita init" or "jabita start".`,
  );
}

async function run(services: Services, { name, input }: Order, output: Terminal): Promise<number> {
  const command = COMMANDS.find((known) => known.name === name);
  if (!command) throw new OperatorError(`The running store is too old to know "${name}". Restart it first.`);
  if (command.needsStore && !(await hasStore(services.db))) {
    await refuseWithoutStore(command, services.config, services.db);
    if (command.firstStore?.(input) === "discarded")
      return tryOnEmptyStore(services, (trial) => command.run(trial, input, output));
    await makeEmptyStore(services, output);
  }
  return command.run(services, input, output);
}

async function handOver(store: Channel, order: Order): Promise<number> {
  store.send(order);
  for (;;) {
    const reply = await store.receive<Reply>();
    if (!reply)
      throw new OperatorError("The running store stopped before it answered. Run the command again.");
    if ("exitCode" in reply) return reply.exitCode;
    if ("out" in reply) terminal.out(reply.out);
    else terminal.err(reply.err);
  }
}

/** Carries a command out here, or in the running store if that has the embedded database. Gives the exit code. */
export async function carryOut(command: Command, input: unknown): Promise<number> {
  const config = readConfig(await readEnvironment());
  const order = { name: command.name, input };
  if (command.opensForItself) {
    return command.opensForItself(config, {
      lock: () => prepareFolders(config).then(() => lockFolder(config.dataDir, "command")),
      handOver: ({ channel }) => handOver(channel, order),
    });
  }
  if (config.apiUrl) {
    throw new OperatorError(
      `API_URL is set, so the store's data is not here. Run "jabita ${command.name}" where the API runs.`,
    );
  }
  // A mistyped DATA_DIR should not leave a new database behind.
  if (command.needsStore && lacksDatabase(config)) await refuseWithoutStore(command, config);
  const hadFolder = existsSync(config.dataDir);
  await prepareFolders(config);
  try {
    await command.beforeOpening?.(config, input);
  } catch (error) {
    if (!hadFolder) {
      await removeNote(config, "JABITA_RESTORE");
      await rmdir(config.dataDir);
    }
    throw error;
  }

  const lock = config.databaseUrl ? undefined : await lockFolder(config.dataDir, "command");
  if (lock?.kind === "store") return handOver(lock.channel, order);
  try {
    const services = await openServices(config);
    return await run(services, order, terminal).finally(() => services.close());
  } finally {
    await lock?.release();
  }
}

async function answer(caller: Channel, services: Services, order: Order): Promise<void> {
  const reply = (message: Reply): void => caller.send(message);
  const output: Terminal = { out: (out) => reply({ out }), err: (err) => reply({ err }) };
  const exitCode = await run(services, order, output).catch((error) => {
    output.err(describeFailure(error));
    return 1;
  });
  reply({ exitCode });
}

/** Carries out other processes' commands, one at a time. The function it gives takes no more, and waits for them. */
export function takeCommands(lock: FolderLock, services: Services): () => Promise<void> {
  let queue = Promise.resolve();
  let isTaking = true;
  lock.accept(async (caller) => {
    const order = await caller.receive<Order>();
    if (order && isTaking) queue = queue.then(() => answer(caller, services, order));
    await queue;
    caller.close();
  });
  return () => {
    isTaking = false;
    return queue;
  };
}
