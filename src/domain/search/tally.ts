/** How firmly a product has a word. */
export const GRADE = { loose: 0, description: 1, category: 2, name: 3 };

/** The products that have a word of a query, or all of it. */
export interface Tally {
  places: number[];
  /** By place: the grade, plus half the score. So the greater of two values is the better match. */
  values: Float32Array;
}

export const gradeIn = (value: number): number => value | 0;
export const scoreIn = (value: number): number => (value - gradeIn(value)) * 2;

/** All zeros. In a large store, making these anew would take longer than the rest of a search. */
const spareValues: Float32Array[] = [];

export function openTally(products: number): Tally {
  const spare = spareValues.pop();
  return { places: [], values: spare && spare.length >= products ? spare : new Float32Array(products) };
}

/** A closed tally must not be read. */
export function closeTally({ places, values }: Tally): void {
  for (const place of places) values[place] = 0;
  spareValues.push(values);
}

/** The score must be above zero. */
export function keepBest({ places, values }: Tally, place: number, grade: number, score: number): void {
  const before = values[place] ?? 0;
  if (before === 0) places.push(place);
  if (grade + score / 2 > before) values[place] = grade + score / 2;
}
