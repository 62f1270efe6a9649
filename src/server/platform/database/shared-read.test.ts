import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { sharedRead } from "./shared-read.ts";

test("those who ask together share a read, and whoever asks after it began waits for another", async () => {
  const begun: { keys: string[]; answer(value: string): void }[] = [];
  const read = sharedRead((keys: string[]) => new Promise<string>((answer) => begun.push({ keys, answer })));
  const early = [read("a"), read("b")];
  await setImmediate();
  const late = read("c");
  await setImmediate();
  expect(begun.map(({ keys }) => keys)).toEqual([["a", "b"], ["c"]]);
  begun[0]?.answer("old");
  begun[1]?.answer("new");
  expect(await Promise.all([...early, late])).toEqual(["old", "old", "new"]);
});

test("a failed read fails only those who shared it", async () => {
  const read = sharedRead(async ([isBroken]: boolean[]) =>
    isBroken ? Promise.reject(new Error("down")) : "up",
  );
  await expect(read(true)).rejects.toThrow("down");
  expect(await read(false)).toBe("up");
});
