import { mkdir, readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { newFolder } from "../testing/processes.ts";
import { lockFolder } from "./folder-lock.ts";

test.each([
  ["a short path", "data"],
  ["a path too long for a socket", "almacén-".repeat(20)],
])("of 12 stores that lock %s at once, one wins and the others find it", async (_, name) => {
  const folder = join(await newFolder(), name);
  await mkdir(folder);
  for (let round = 0; round < 5; round++) {
    const outcomes = await Promise.all(Array.from({ length: 12 }, () => lockFolder(folder, "store")));

    const winners = outcomes.filter((outcome) => outcome.kind === "lock");
    expect(winners).toHaveLength(1);
    await winners[0]?.release();
    expect(await readdir(join(folder, "lock"))).toEqual([]);
  }
});

test("commands wait for each other and never hold the folder together", async () => {
  const folder = await newFolder();
  const steps: string[] = [];
  await Promise.all(
    Array.from({ length: 8 }, async () => {
      const lock = await lockFolder(folder, "command");
      if (lock.kind !== "lock") throw new Error("No store is running.");
      steps.push("in");
      for (let turn = 0; turn < 200; turn++) await setImmediate();
      steps.push("out");
      await lock.release();
    }),
  );
  expect(steps.join()).toBe(Array(8).fill("in,out").join());
});

test("only this user can reach the socket, even if its folder was left open", async () => {
  const folder = await newFolder();
  await mkdir(join(folder, "lock"), { mode: 0o755 });
  const lock = await lockFolder(folder, "store");
  expect((await stat(join(folder, "lock"))).mode & 0o777).toBe(0o700);
  if (lock.kind === "lock") await lock.release();
});
