/** How this document was reached: "navigate", "reload" or "back_forward". */
export function navigationType(): string | undefined {
  return (performance.getEntriesByType("navigation") as PerformanceNavigationTiming[])[0]?.type;
}
