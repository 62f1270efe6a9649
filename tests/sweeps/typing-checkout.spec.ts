import fc from "fast-check";
import {
  type Buyer,
  checkTyping,
  GUEST,
  keysOf,
  PAYMENTS,
  PLACES,
  REFUSALS,
  SAVED,
  type Step,
  TEXTS,
  TRIPS,
  textNames,
  USER,
} from "../support/typed-checkout.ts";

/** Seeded sequences of typing and interruptions. `TYPING_SEEDS=40` tries that many others for each buyer. */

function sequence(buyer: Buyer, seed: number): Step[] {
  const text = fc
    .constantFrom(...textNames(buyer))
    .chain((type) => fc.constantFrom(...TEXTS[type], "").map((text) => ({ type, text })));
  const choice = fc.oneof(
    fc.record({ place: fc.constantFrom(...keysOf(PLACES)) }),
    fc.record({ pay: fc.constantFrom(...keysOf(PAYMENTS)) }),
    ...(buyer.isSignedIn ? [fc.record({ choose: fc.constantFrom(...keysOf(SAVED)) })] : []),
  );
  const refusal = fc.record({ refusal: fc.constantFrom(...REFUSALS) });
  const trip = fc.record({ trip: fc.constantFrom(...TRIPS) });
  const round = fc.tuple(text, choice, fc.oneof(refusal, trip));
  return fc.sample(fc.noBias(round), { seed, numRuns: 7 }).flat();
}

const BUYERS: [string, Buyer, number[]][] = [
  ["a guest", GUEST, [1]],
  ["a user", USER, [2]],
  ["a guest in data saver", { ...GUEST, savesData: true }, [3]],
  ["a user in data saver", { ...USER, savesData: true }, [4]],
];

for (const [who, buyer, fixedSeeds] of BUYERS) {
  const more = Array.from({ length: Number(process.env.TYPING_SEEDS ?? 0) }, (_, count) => 100 + count);
  for (const seed of more.length > 0 ? more : fixedSeeds)
    checkTyping(`${who} ends with the last values typed, with seed ${seed}`, buyer, sequence(buyer, seed));
}
