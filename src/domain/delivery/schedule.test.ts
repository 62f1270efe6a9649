import { expect, test } from "vitest";
import { earliestDay, servedDays } from "./schedule.ts";

const schedule = { weekdays: [], lead_days: 1, capacity: null, minimum_order: null, free_from: null };

// Havana is at UTC-5 until 14 March 2027, when 00:00 becomes 01:00, and at UTC-4 until 7 November, when 01:00 becomes 00:00.
test.each([
  ["16:00", "2027-03-13T20:59:59Z", "2027-03-14"],
  ["16:00", "2027-03-13T21:00:00Z", "2027-03-15"],
  ["16:00", "2027-03-14T04:59:59Z", "2027-03-15"],
  ["16:00", "2027-03-14T05:00:00Z", "2027-03-15"],
  ["16:00", "2027-03-14T19:59:59Z", "2027-03-15"],
  ["16:00", "2027-03-14T20:00:00Z", "2027-03-16"],
  ["16:00", "2027-11-06T19:59:59Z", "2027-11-07"],
  ["16:00", "2027-11-06T20:00:00Z", "2027-11-08"],
  ["16:00", "2027-11-07T20:59:59Z", "2027-11-08"],
  ["16:00", "2027-11-07T21:00:00Z", "2027-11-09"],
  // A cut-off in the hour that is skipped falls at 01:30.
  ["00:30", "2027-03-14T05:29:59Z", "2027-03-15"],
  ["00:30", "2027-03-14T05:30:00Z", "2027-03-16"],
  // One in the hour that is repeated stays passed at the second 00:15.
  ["00:30", "2027-11-07T04:29:59Z", "2027-11-08"],
  ["00:30", "2027-11-07T04:30:00Z", "2027-11-09"],
  ["00:30", "2027-11-07T05:15:00Z", "2027-11-09"],
  // With none, the day of 25 hours lasts to its end.
  [null, "2027-11-08T04:59:59Z", "2027-11-08"],
  [null, "2027-11-08T05:00:00Z", "2027-11-09"],
])(
  "with a day's notice and a cut-off at %s, an order at %s is for %s at the earliest",
  (cutoff, now, day) => {
    expect(earliestDay({ ...schedule, cutoff }, new Date(now))).toBe(day);
  },
);

test("Monday is 1 and Sunday is 7, and no day is lost at a change of the clocks", () => {
  expect(servedDays([1, 7], "2027-03-13").slice(0, 3)).toEqual(["2027-03-14", "2027-03-15", "2027-03-21"]);
  expect(servedDays([6, 7, 1], "2027-11-06").slice(0, 3)).toEqual(["2027-11-06", "2027-11-07", "2027-11-08"]);
});
