const STEPS = 60;

/**
 * The prices at which a thumb stops, from `floor` to `ceiling`. Most groceries are cheap and a few are very dear,
 * so each is a fixed share above the last, rounded to a figure that a person would say.
 */
export function priceStops(floor: number, ceiling: number): number[] {
  // A free product has no logarithm.
  const shift = ceiling / 2000 + 1;
  const stops = new Set([floor]);
  for (let step = 1; step < STEPS; step++) {
    const price = (floor + shift) * ((ceiling + shift) / (floor + shift)) ** (step / STEPS) - shift;
    const unit = 10 ** Math.max(0, String(Math.round(Math.min(price, ceiling - floor))).length - 2);
    const stop = Math.round(price / unit) * unit;
    if (stop > Math.max(...stops) && stop < ceiling) stops.add(stop);
  }
  return [...stops.add(ceiling)];
}
