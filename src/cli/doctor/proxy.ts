import { CLAIMED_ADDRESS } from "#contract/platform.ts";
import type { Config } from "#server/platform/config.ts";
import { countedAddress, THIS_MACHINE } from "#server/platform/http/client-address.ts";
import { type Answer, askStore } from "./ask-store.ts";
import { type Finding, mend, ok, unknown } from "./finding.ts";

/** As many entries as TRUST_PROXY can count. */
const CLAIM = { "X-Forwarded-For": Array(9).fill(CLAIMED_ADDRESS).join(", ") };
/** Linux lets a process call from it, and so be told from a proxy on this machine. */
const OTHER_LOOPBACK = "127.0.0.2";

const APPEND =
  "Make each proxy append to X-Forwarded-For (in nginx: proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for)";
const COUNT = `${APPEND}, set TRUST_PROXY to their number in the process that they call, and restart it.`;

/** Visits PUBLIC_URL as a visitor who claims a false address, and sees which address the store takes. */
export async function checkProxy({ publicUrl }: Config, first: Answer): Promise<Finding> {
  const isLoopback = process.platform === "linux" && first.remoteAddress.startsWith("127.");
  const from = isLoopback ? { localAddress: OTHER_LOOPBACK, family: 4 } : {};
  const answer = await askStore(publicUrl, { headers: CLAIM, ...from });
  if ("cause" in answer || !answer.probe) return unknown(`${publicUrl} did not answer a second time.`);
  const { address: seen, proxies, is_forwarded: isForwarded } = answer.probe;
  const own = countedAddress(answer.localAddress);

  if (seen === CLAIMED_ADDRESS)
    return mend("A visitor can claim any address, and so escape the limits on attempts.", COUNT);
  if (seen === own && own !== THIS_MACHINE)
    return ok("The store sees each visitor's own address, and ignores a false one.");
  if (own === THIS_MACHINE)
    return unknown("A false address is ignored, but a visit from here cannot be told from the proxy's own.");
  if (!isForwarded || isLoopback || seen === THIS_MACHINE)
    return mend(
      `A visit from ${own} was taken for ${seen}, so all visitors would share one address and its limits.`,
      proxies > 1 || (proxies === 1 && !isForwarded) ? `Set TRUST_PROXY=${proxies} and restart.` : COUNT,
    );
  return unknown(
    `A visit from ${own} was taken for ${seen}. That is right if this machine goes out through that address. If it is a proxy's, raise TRUST_PROXY.`,
  );
}

/** The API must take a storefront's word for who is visiting. */
export async function checkApiTrust(apiUrl: string): Promise<Finding[]> {
  const answer = await askStore(apiUrl, { headers: { "X-Forwarded-For": CLAIMED_ADDRESS } });
  if ("cause" in answer || !answer.probe || answer.probe.address === CLAIMED_ADDRESS) return [];
  return [
    mend(
      "The API ignores the addresses that this storefront passes on, so all its visitors would share one.",
      `Set TRUST_PROXY=${answer.probe.proxies + 1} where the API runs, and restart it.`,
    ),
  ];
}
