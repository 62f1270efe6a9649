import { afterEach, expect, test, vi } from "vitest";
import type { Services } from "../services/services.ts";
import { startJobs } from "./recurring.ts";

const log = { error: vi.fn() };
// The scheduler itself uses only the log.
const services = { log } as unknown as Services;
const after = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));

afterEach(() => vi.useRealTimers());

test("a job runs at start, never overlaps itself, and is waited for at the end", async () => {
  vi.useFakeTimers();
  const events: string[] = [];
  const run = async () => {
    events.push("start");
    await after(25_000);
    events.push("end");
  };
  const stop = startJobs([{ name: "slow", everySeconds: 10, run }], services);
  await vi.advanceTimersByTimeAsync(34_000);
  expect(events).toEqual(["start", "end"]);
  await vi.advanceTimersByTimeAsync(2000);
  void stop().then(() => events.push("stopped"));
  await vi.advanceTimersByTimeAsync(100_000);
  expect(events).toEqual(["start", "end", "start", "end", "stopped"]);
});

test("a job that fails is logged and runs again, and stopping does not wait out its period", async () => {
  vi.useFakeTimers();
  const run = vi.fn().mockRejectedValue(new Error("Down"));
  const stop = startJobs([{ name: "broken", everySeconds: 60, run }], services);
  await vi.advanceTimersByTimeAsync(61_000);
  await stop();
  expect(run).toHaveBeenCalledTimes(2);
  expect(log.error.mock.calls[0]?.[0]).toMatchObject({ job: "broken" });
  expect(vi.getTimerCount()).toBe(0);
});

test("heavy work waits after a start, and a stop before then runs none", async () => {
  vi.useFakeTimers();
  const run = vi.fn();
  const job = { name: "heavy", everySeconds: 300, firstAfterSeconds: 90, run };
  await startJobs([job], services)();
  const stop = startJobs([job], services);
  await vi.advanceTimersByTimeAsync(89_000);
  expect(run).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(2000);
  await stop();
  expect(run).toHaveBeenCalledOnce();
});
