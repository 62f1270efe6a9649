import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { endOfHavanaDay, havanaDay, havanaInstant, startOfHavanaDay } from "./havana-time.ts";

test.each([
  ["a winter day", "2026-01-15", "2026-01-15T05:00:00.000Z", 24],
  ["a summer day", "2026-07-15", "2026-07-15T04:00:00.000Z", 24],
  ["the day with no midnight", "2026-03-08", "2026-03-08T05:00:00.000Z", 23],
  ["the day with two", "2026-11-01", "2026-11-01T04:00:00.000Z", 25],
])("%s", (_, day, start, hours) => {
  expect(startOfHavanaDay(day).toISOString()).toBe(start);
  expect(endOfHavanaDay(day).getTime() - Date.parse(start)).toBe(hours * 3_600_000);
});

test("a time after the clocks change uses the new offset", () => {
  expect(havanaInstant("2026-03-08", "09:30:00").toISOString()).toBe("2026-03-08T13:30:00.000Z");
  expect(havanaInstant("2026-11-01", "09:30:00").toISOString()).toBe("2026-11-01T14:30:00.000Z");
});

test.each(["UTC", "America/Havana", "America/Los_Angeles", "Europe/Madrid"])(
  "on a host in %s, the skipped hour is read as the next, and the repeated one as its first pass",
  (zone) => {
    vi.stubEnv("TZ", zone);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(Intl.DateTimeFormat().resolvedOptions().timeZone).toBe(zone);
    expect(havanaInstant("2026-03-08", "00:30:00").toISOString()).toBe("2026-03-08T05:30:00.000Z");
    expect(havanaInstant("2026-11-01", "00:30:00").toISOString()).toBe("2026-11-01T04:30:00.000Z");
    expect(havanaDay(new Date("2026-11-01T05:30:00Z"))).toBe("2026-11-01");
  },
);

test("every instant lies within its day, and the day's edges are exact", () => {
  const instants = fc.date({ min: new Date("2020-01-01"), max: new Date("2035-01-01"), noInvalidDate: true });
  fc.assert(
    fc.property(instants, (instant) => {
      const day = havanaDay(instant);
      const start = startOfHavanaDay(day);
      expect(start <= instant && instant < endOfHavanaDay(day)).toBe(true);
      expect(havanaDay(start)).toBe(day);
      expect(havanaDay(new Date(start.getTime() - 1))).not.toBe(day);
    }),
    { seed: 1, numRuns: 300 },
  );
});
