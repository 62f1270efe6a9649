import { resolve } from "node:path";
import { expect, test } from "vitest";
import { parseArguments } from "./arguments.ts";

const usage = {
  name: "import",
  summary: "",
  takesFile: true,
  flags: { fast: { help: "" }, decimal: { value: "MARK", help: "" } },
};

test("a relative file starts from where the command was typed", () => {
  expect(parseArguments(usage, ["--decimal", "comma", "a.csv", "--fast"], "/shop")).toEqual({
    file: resolve("/shop/a.csv"),
    flags: { decimal: "comma", fast: true },
  });
});

test.each([
  ["--fast", '"jabita import" needs a FILE.'],
  ["a.csv b.csv", '"jabita import" did not expect "b.csv".'],
  ["a.csv --slow", '"jabita import" has no flag --slow.'],
  ["a.csv --constructor", '"jabita import" has no flag --constructor.'],
  ["a.csv --decimal", "--decimal needs a value: MARK."],
  ["a.csv --decimal --fast", "--decimal needs a value: MARK."],
  ["a.csv --fast=no", "--fast takes no value."],
])("%s is refused", (args, message) => {
  expect(() => parseArguments(usage, args.split(" "), "/shop")).toThrow(message);
});
