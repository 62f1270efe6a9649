export interface Random {
  /** A whole number, both ends included. */
  between(min: number, max: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** The Park–Miller generator: the same seed always gives the same demo. */
export function seededRandom(seed: number): Random {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  const between = (min: number, max: number): number => {
    state = (state * 48_271) % modulus;
    return min + Math.floor((state / modulus) * (max - min + 1));
  };
  return {
    between,
    pick(items) {
      const item = items[between(0, items.length - 1)];
      if (item === undefined) throw new Error("There is nothing to pick from.");
      return item;
    },
  };
}
