import { expect, test } from "vitest";
import { ApiError, UNREACHABLE } from "#web/api/client.ts";
import { persistently } from "./connection-faults.ts";

test.each([
  [UNREACHABLE, 3],
  [503, 3],
  [422, 1],
  [500, 1],
  [507, 1],
])("a call that keeps failing with %i is sent %i times", async (status, times) => {
  let sent = 0;
  const call = async (): Promise<never> => {
    sent++;
    throw new ApiError(status);
  };
  await expect(persistently(call, [0, 0])).rejects.toMatchObject({ status });
  expect(sent).toBe(times);
});
