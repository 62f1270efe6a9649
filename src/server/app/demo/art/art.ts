import { PACKS, type PackName, SHADING, TRAY } from "./packs.ts";

/** A square, placed by its centre. Measures are hundredths of the picture's height. */
export interface Layer {
  source: { emoji: string } | { svg: string };
  x: number;
  y: number;
  size: number;
}

/** Back to front. */
export type Art = Layer[];

const COLORS = {
  red: "#e5484d",
  orange: "#f58634",
  yellow: "#f7c12e",
  green: "#3fae6a",
  teal: "#27b3b0",
  sky: "#9fd6f5",
  blue: "#3e8ee8",
  navy: "#3a56a8",
  purple: "#8e6ad8",
  pink: "#f27fae",
  brown: "#8a5436",
  caramel: "#cf8f48",
};
export type Color = keyof typeof COLORS;

/** One of the files in assets/demo/emoji. */
export function emoji(name: string): Art {
  return [{ source: { emoji: name }, x: 50, y: 50, size: 70 }];
}

/** Shapes in a box of 100 by 100. */
export function drawing(shapes: string, color: Color): Art {
  return [
    { source: { svg: `${SHADING}<g color="${COLORS[color]}">${shapes}</g>` }, x: 50, y: 50, size: 100 },
  ];
}

/** Moves a piece's centre to x, y and scales it. */
export function place(art: Art, x: number, y: number, scale: number): Art {
  return art.map((layer) => ({
    source: layer.source,
    x: x + (layer.x - 50) * scale,
    y: y + (layer.y - 50) * scale,
    size: layer.size * scale,
  }));
}

/** A package with an emoji for its label. It has no text, because fonts differ between machines. */
export function pack(name: PackName, color: Color, label: string): Art {
  const { shapes, labelY, labelSize } = PACKS[name];
  return [...drawing(shapes, color), { source: { emoji: label }, x: 50, y: labelY, size: labelSize }];
}

/** Two behind and one in front: goods sold by weight or in packs. */
export function pile(art: Art): Art {
  return [...place(art, 33, 41, 0.6), ...place(art, 67, 41, 0.6), ...place(art, 50, 60, 0.7)];
}

/** A product with what it makes or is made of in front of it. */
export function beside(art: Art, companion: Art): Art {
  return [...place(art, 43, 48, 0.92), ...place(companion, 70, 69, 0.52)];
}

/** A back row and a front row. */
export function group(back: Art[], front: Art[]): Art {
  const row = (pieces: Art[], y: number, step: number, scale: number): Art =>
    pieces
      .map((piece, index) => ({ piece, offset: index - (pieces.length - 1) / 2 }))
      // The middle one is drawn last, on top of its neighbours.
      .sort((a, b) => Math.abs(b.offset) - Math.abs(a.offset))
      .flatMap(({ piece, offset }) => place(piece, 50 + offset * step, y, scale));
  return [...row(back, 41, 72 / (back.length + 0.2), 0.62), ...row(front, 68, 78 / front.length, 0.48)];
}

export const EGG_TRAY: Art = [
  ...[30, 50, 70].flatMap((x) => place(emoji("egg"), x, 42, 0.38)),
  ...[22, 41, 59, 78].flatMap((x) => place(emoji("egg"), x, 52, 0.38)),
  ...drawing(TRAY, "caramel"),
];
