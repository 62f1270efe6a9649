import { setImmediate } from "node:timers/promises";

const SLICE_MS = 5;
let sliceStart = 0;

/** For long work, which shares its thread with shoppers' requests: lets them run, if it has been held for a slice. */
export async function giveWay(): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MS) return;
  await setImmediate();
  sliceStart = performance.now();
}
