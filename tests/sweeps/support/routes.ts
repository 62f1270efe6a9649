import type { RouteConfigEntry } from "@react-router/dev/routes";

/** The routes that are screens, not layouts. */
export function leaves(entries: RouteConfigEntry[]): RouteConfigEntry[] {
  return entries.flatMap((entry) => (entry.children ? leaves(entry.children) : [entry]));
}
