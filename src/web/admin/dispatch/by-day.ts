export const OVERDUE = "overdue";

interface Dated {
  day: string | null;
  status: { final: boolean };
}

interface Place<Delivery> {
  name: string;
  deliveries: Delivery[];
}

interface SheetDay<Delivery> {
  /** A day, or `OVERDUE`. */
  day: string;
  places: Place<Delivery>[];
}

/** Today also has what has no day, and what was delivered today on whichever day it was due. */
function dayOf({ day, status }: Dated, today: string): string {
  if (!day || status.final) return today;
  return day < today ? OVERDUE : day;
}

/** The overdue first, and then each day in turn. Asking for today gives the overdue too. */
export function byDay<Delivery extends Dated>(
  places: Place<Delivery>[],
  today: string,
  wanted?: string,
): SheetDay<Delivery>[] {
  const isWanted = (delivery: Delivery): boolean =>
    !wanted ||
    (wanted === today ? [today, OVERDUE].includes(dayOf(delivery, today)) : delivery.day === wanted);
  const days = new Set(places.flatMap(({ deliveries }) => deliveries.map((each) => dayOf(each, today))));
  return [OVERDUE, ...[...days].filter((day) => day !== OVERDUE).sort()]
    .map((day) => ({
      day,
      places: places
        .map(({ name, deliveries }) => ({
          name,
          deliveries: deliveries.filter((each) => dayOf(each, today) === day && isWanted(each)),
        }))
        .filter(({ deliveries }) => deliveries.length > 0),
    }))
    .filter(({ places }) => places.length > 0);
}
