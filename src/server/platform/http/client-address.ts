import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import type { Config } from "../config.ts";

/** One customer is given a whole /64 of IPv6, so all of it counts as one address. */
function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/i, "");
  if (isIP(plain) !== 6) return plain;
  const [head = [], tail = []] = plain.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  const prefix = groups.slice(0, 4).map((group) => Number.parseInt(group, 16).toString(16));
  return `${prefix.join(":")}::/64`;
}

/** Each proxy appends the address that it saw. What comes before those entries is the client's own word. */
export function visitorIp({ socket, headers }: IncomingMessage, { trustedProxies }: Config): string {
  const forwarded = String(headers["x-forwarded-for"] ?? "").split(",");
  const vouched = trustedProxies > 0 ? forwarded.at(-trustedProxies)?.trim() : undefined;
  return vouched && isIP(vouched) ? vouched : (socket.remoteAddress ?? "");
}

/** What limits are counted by. */
export function clientAddress(incoming: IncomingMessage, config: Config): string {
  return networkOf(visitorIp(incoming, config));
}
