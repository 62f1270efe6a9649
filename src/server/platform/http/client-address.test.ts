import type { IncomingMessage } from "node:http";
import { expect, test } from "vitest";
import { readConfig } from "../config.ts";
import { clientAddress } from "./client-address.ts";

test.each([
  [undefined, "192.0.2.9", "192.0.2.1", "192.0.2.9"],
  [undefined, "::ffff:192.0.2.9", undefined, "192.0.2.9"],
  [undefined, "2001:db8::1", undefined, "2001:db8:0:0::/64"],
  [undefined, "127.0.0.1", "192.0.2.2, 192.0.2.1", "192.0.2.1"],
  [undefined, "::ffff:127.0.0.1", "::ffff:c000:201", "192.0.2.1"],
  [undefined, "::1", "[2001:db8::1]:4711", "2001:db8:0:0::/64"],
  [undefined, "10.0.0.2", "192.0.2.1:4711", "192.0.2.1"],
  [undefined, "127.0.0.1", "192.0.2.2, 127.0.0.1", "127.0.0.1"],
  [undefined, "127.0.0.1", "192.0.2.2, unknown", "127.0.0.1"],
  [undefined, "::1", undefined, "127.0.0.1"],
  [undefined, "10.0.0.2", undefined, "127.0.0.1"],
  [undefined, "10.0.0.3", "192.0.2.1", "10.0.0.3"],
  ["0", "127.0.0.1", "192.0.2.1", "127.0.0.1"],
  ["1", "192.0.2.9", "192.0.2.2, 192.0.2.1", "192.0.2.1"],
  ["2", "192.0.2.9", "192.0.2.3, 192.0.2.2, 192.0.2.1", "192.0.2.2"],
  ["1", "192.0.2.9", "2001:0DB8:0:7:1:2:3:4", "2001:db8:0:7::/64"],
  ["1", "192.0.2.9", "unknown", "192.0.2.9"],
  ["1", "192.0.2.9", undefined, "192.0.2.9"],
])("with TRUST_PROXY=%s, %s forwarding for %s is %s", (TRUST_PROXY, remoteAddress, forwarded, expected) => {
  const request = {
    socket: { remoteAddress, localAddress: "10.0.0.2" },
    headers: { "x-forwarded-for": forwarded },
  };
  expect(clientAddress(request as unknown as IncomingMessage, readConfig({ TRUST_PROXY }))).toBe(expected);
});
