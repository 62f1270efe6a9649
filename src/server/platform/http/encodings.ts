import Negotiator from "negotiator";

/** Smallest output first. */
const ENCODINGS = ["br", "gzip"] as const;

export type Encoding = (typeof ENCODINGS)[number];

/** Those that the request allows, in our order and not in the browser's. */
export function acceptedEncodings({ headers }: Request): Encoding[] {
  const negotiator = new Negotiator({ headers: { "accept-encoding": headers.get("Accept-Encoding") ?? "" } });
  const accepted = negotiator.encodings([...ENCODINGS]);
  return ENCODINGS.filter((name) => accepted.includes(name));
}
