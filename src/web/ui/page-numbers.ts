const WINDOW = 5;

/** Five pages around the current one, then the first and the last, with an ellipsis over each gap. */
export function pageNumbers(current: number, last: number): (number | "before" | "after")[] {
  const start = Math.max(1, Math.min(current - Math.floor(WINDOW / 2), last - WINDOW + 1));
  const end = Math.min(last, start + WINDOW - 1);
  return [
    ...(start > 1 ? [1] : []),
    ...(start > 2 ? ["before" as const] : []),
    ...Array.from({ length: end - start + 1 }, (_, offset) => start + offset),
    ...(end < last - 1 ? ["after" as const] : []),
    ...(end < last ? [last] : []),
  ];
}
