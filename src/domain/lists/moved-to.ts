/** The list with one item at another place, counted from 0. A place past the end is the end. */
export function movedTo<Item>(items: Item[], item: Item, place: number): Item[] {
  const others = items.filter((other) => other !== item);
  return [...others.slice(0, place), item, ...others.slice(place)];
}
