import { expect, test } from "vitest";
import { watchSightings } from "./sightings.ts";

/** Each letter is a frame with that code in view, and each dot a frame with none. */
function counted(frames: string, frameMs: number): string {
  const newcomers = watchSightings();
  return [...frames].flatMap((code, at) => newcomers(code === "." ? [] : [code], at * frameMs)).join("");
}

test.each([
  ["a held label", "aaaaaaaaaaaaaaaaaaaa", 150, "a"],
  ["one that blurs now and then", "aa..a...aa....a", 150, "a"],
  ["two side by side", "abababab", 150, "ab"],
  ["one that is taken away and shown again", "aa........aa", 150, "aa"],
  ["a held one, on a phone that takes seconds over a frame", "aa.aa", 2000, "a"],
])("%s", (_, frames, frameMs, expected) => {
  expect(counted(frames, frameMs)).toBe(expected);
});
