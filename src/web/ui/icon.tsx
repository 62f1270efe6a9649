import type { ReactNode } from "react";

/** Strokes on a 24-unit grid. */
const PATHS = {
  bag: "M4.5 8h15L18 21H6zM8.5 11V6.5a3.5 3.5 0 0 1 7 0V11",
  user: "M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM4 21a8 6 0 0 1 16 0",
  search: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0zm-1.5 5L21 21",
  mail: "M3 6h18v12H3zM3 7l9 6 9-6",
  menu: "M4 6h16M4 12h16M4 18h16",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  check: "m5 13 4.5 4.5L19 7",
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
  down: "m6 9 6 6 6-6",
  pause: "M9 6v12M15 6v12",
  play: "M8 5v14l11-7z",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  list: "M4 5h4v4H4zM4 15h4v4H4zM12 7h8M12 17h8",
  filter: "M4 7h16M7 12h10M10 17h4",
  truck:
    "M5 17H2V6h12v11H9m5-8h4l4 4v4h-3M9 17a2 2 0 1 1-4 0 2 2 0 0 1 4 0zm10 0a2 2 0 1 1-4 0 2 2 0 0 1 4 0z",
  store: "M3 10l2-6h14l2 6zM5 10v10h14V10M10 20v-6h4v6",
  heart: "M12 20S3 15 3 9a4.6 4.6 0 0 1 9-1.5A4.6 4.6 0 0 1 21 9c0 6-9 11-9 11z",
  star: "m12 2.5 3 6.2 6.7.9-4.9 4.7 1.2 6.7-6-3.2L6 21l1.2-6.7-4.9-4.7L9 8.7z",
  shield: "M12 3 4 6v6c0 4 3 7.5 8 9 5-1.5 8-5 8-9V6zm-3.5 9 2.5 2.5 4.5-5",
  tag: "M3 3h8l10 10-8 8L3 11zM7.5 7.5h.01",
  chat: "M3 21l1.7-4.7A9 9 0 1 1 8 19.5z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  alert: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zm-9-4v5m0 3.5h.01",
};

export type IconName = keyof typeof PATHS;

/** Decoration: whatever holds it must have a name of its own. */
export function Icon({ name, size }: { name: IconName; size?: number }): ReactNode {
  return <Strokes path={PATHS[name]} size={size} />;
}

export function Strokes({ path, size = 20 }: { path: string; size?: number }): ReactNode {
  return (
    <svg
      aria-hidden="true"
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={path} />
    </svg>
  );
}
