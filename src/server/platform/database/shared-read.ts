import { setImmediate } from "node:timers/promises";

/**
 * One read for all who ask in the same turn of the event loop, given the keys that they asked for.
 * It begins after the last of them has asked, so none gets anything older than a read of their own would give.
 */
export function sharedRead<Result, Key = void>(
  read: (keys: Key[]) => Promise<Result>,
): (key: Key) => Promise<Result> {
  let next: { keys: Key[]; result: Promise<Result> } | undefined;
  async function readSoon(keys: Key[]): Promise<Result> {
    await setImmediate();
    next = undefined;
    return read(keys);
  }
  return (key) => {
    if (!next) {
      const keys: Key[] = [];
      next = { keys, result: readSoon(keys) };
    }
    next.keys.push(key);
    return next.result;
  };
}
