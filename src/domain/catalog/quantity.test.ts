import { expect, test } from "vitest";
import { fromThousandths, readDecimal, toThousandths } from "./quantity.ts";

test("every decimal of three places comes back from its thousandths as it was typed", () => {
  for (const whole of [0, 1, 86, 9999, 999_999_999])
    for (let places = 1; places < 1000; places++) {
      const typed = Number(`${whole}.${String(places).padStart(3, "0")}`);
      if (toThousandths(typed) !== whole * 1000 + places || fromThousandths(toThousandths(typed)) !== typed)
        expect.fail(String(typed));
    }
});

test("a typed quantity takes a point or a comma, but no comma that could mark thousands", () => {
  expect(["2.5", " 2,5 ", ".5", "0,125", "4.125", "12"].map(readDecimal)).toEqual([
    2.5, 2.5, 0.5, 0.125, 4.125, 12,
  ]);
  expect(["1,000", "1.2345", "", "-1", "2 lb", "1e3"].map(readDecimal)).toEqual(Array(6).fill(Number.NaN));
});
