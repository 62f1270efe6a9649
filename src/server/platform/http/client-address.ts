import type { IncomingMessage } from "node:http";
import { isIP, SocketAddress } from "node:net";
import type { Config } from "../config.ts";

/** The address of any request from the store's own machine. Behind a local proxy that names nobody, it is everyone's. */
export const THIS_MACHINE = "127.0.0.1";

/** One spelling for each address, without the port that some proxies add. Undefined if it is no address. */
function parseIp(text = ""): string | undefined {
  const bare = text
    .trim()
    .replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2")
    .replace(/%.*/, "");
  if (isIP(bare) !== 6) return isIP(bare) ? bare : undefined;
  const { address } = new SocketAddress({ address: bare, family: "ipv6" });
  return address === "::1" ? THIS_MACHINE : address.replace(/^::ffff:(?=\d+\.)/, "");
}

/** One customer is given a whole /64 of IPv6, so all of it counts as one address. */
function networkOf(address: string): string {
  if (isIP(address) !== 6) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  const prefix = groups.slice(0, 4).map((group) => Number.parseInt(group, 16).toString(16));
  return `${prefix.join(":")}::/64`;
}

/**
 * Each proxy appends the address that it saw. What comes before those entries is the client's own word.
 * Without TRUST_PROXY, whoever connects from this machine is taken for one proxy, and nobody else is.
 */
export function visitorIp({ socket, headers }: IncomingMessage, { trustedProxies }: Config): string {
  const { remoteAddress, localAddress } = socket;
  const peer = remoteAddress && remoteAddress === localAddress ? THIS_MACHINE : parseIp(remoteAddress);
  const proxies = trustedProxies ?? (peer === THIS_MACHINE ? 1 : 0);
  const forwarded = String(headers["x-forwarded-for"] ?? "").split(",");
  return (proxies > 0 ? parseIp(forwarded.at(-proxies)) : undefined) ?? peer ?? "";
}

/** An address as limits count it. Undefined if it is no address. */
export function countedAddress(text: string): string | undefined {
  const ip = parseIp(text);
  return ip && networkOf(ip);
}

/** What limits are counted by. */
export function clientAddress(incoming: IncomingMessage, config: Config): string {
  return networkOf(visitorIp(incoming, config));
}
