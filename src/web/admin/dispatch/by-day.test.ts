import { expect, test } from "vitest";
import { byDay, OVERDUE } from "./by-day.ts";

const TODAY = "2027-01-05";
const stop = (id: string, day: string | null, final = false) => ({ id, day, status: { final } });
const PLACES = [
  {
    name: "Cerro",
    deliveries: [stop("later", "2027-01-08"), stop("undated", null), stop("late", "2027-01-04")],
  },
  {
    name: "Playa",
    deliveries: [stop("next", "2027-01-06"), stop("due", TODAY), stop("early", "2027-01-08", true)],
  },
];

function listed(wanted?: string): string[] {
  return byDay(PLACES, TODAY, wanted).flatMap(({ day, places }) =>
    places.map(({ name, deliveries }) => `${day} ${name}: ${deliveries.map(({ id }) => id)}`),
  );
}

test("the overdue come first, and today has what has no day and what was delivered early", () => {
  expect(listed()).toEqual([
    `${OVERDUE} Cerro: late`,
    `${TODAY} Cerro: undated`,
    `${TODAY} Playa: due,early`,
    "2027-01-06 Playa: next",
    "2027-01-08 Cerro: later",
  ]);
});

test("today's sheet keeps the overdue, and another day's has only its own", () => {
  expect(listed(TODAY)).toEqual(listed().slice(0, 3));
  expect(listed("2027-01-06")).toEqual(["2027-01-06 Playa: next"]);
  expect(listed("2027-01-04")).toEqual([`${OVERDUE} Cerro: late`]);
});
