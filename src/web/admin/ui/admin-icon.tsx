import type { ReactNode } from "react";
import { Icon, type IconName, Strokes } from "#web/ui/icon.tsx";

/** The icons that no shopper needs. */
const PATHS = {
  chart: "M4 4v16h16M9 16v-5m5 5V7m5 9v-3",
  trend: "m3 17 6-6 4 4 8-8m-6 0h6v6",
  box: "m12 3 8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  upload: "M12 15V4M7 9l5-5 5 5M4 16v4h16v-4",
  download: "M12 4v11M7 10l5 5 5-5M4 16v4h16v-4",
  contacts: "M5 3h14v18H5zM14.5 10a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0zM8.5 17c1-3 6-3 7 0",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  pin: "M12 21s-7-6-7-11a7 7 0 0 1 14 0c0 5-7 11-7 11zM14 10a2 2 0 1 1-4 0 2 2 0 0 1 4 0z",
  card: "M3 6h18v12H3zM3 10h18M7 14.5h3",
  banknote: "M2 6h20v12H2zM14.5 12a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0zM6 12h.01M18 12h.01",
  sliders: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  clock: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zm-9-5v5l3 2",
  calendar: "M4 5h16v15H4zM4 10h16M8 3v4m8-4v4",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM15 13a3 3 0 1 1-6 0 3 3 0 0 1 6 0z",
  receipt: "M6 3h12v18l-3-2-3 2-3-2-3 2zM9 8h6M9 12h6",
  printer: "M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z",
};

export type AdminIconName = keyof typeof PATHS | IconName;

const isOwn = (name: string): name is keyof typeof PATHS => name in PATHS;

export function AdminIcon({ name, size }: { name: AdminIconName; size?: number }): ReactNode {
  return isOwn(name) ? <Strokes path={PATHS[name]} size={size} /> : <Icon name={name} size={size} />;
}
