/** Plain packages in a box of 100 by 100, painted in `currentColor`. */

export const SHADING = `<defs>
  <linearGradient id="round">
    <stop offset="0" stop-opacity=".1"/><stop offset=".06" stop-opacity="0"/>
    <stop offset=".06" stop-color="#fff" stop-opacity="0"/><stop offset=".24" stop-color="#fff" stop-opacity=".34"/>
    <stop offset=".56" stop-color="#fff" stop-opacity="0"/><stop offset=".56" stop-opacity="0"/>
    <stop offset="1" stop-opacity=".2"/>
  </linearGradient>
  <radialGradient id="shadow"><stop offset=".3" stop-opacity=".18"/><stop offset="1" stop-opacity="0"/></radialGradient>
</defs>`;

const PAPER = "#fffaf0";
const METAL = "#cfd4de";

/** A shape with the light on its left. */
function solid(element: string, fill = "currentColor"): string {
  return `<${element} fill="${fill}"/><${element} fill="url(#round)"/>`;
}

const block = (width: number, y: number, height: number, radius = 0): string =>
  `rect x="${50 - width / 2}" y="${y}" width="${width}" height="${height}" rx="${radius}"`;
const shadow = (radius: number, y = 87): string =>
  `<ellipse cx="50" cy="${y}" rx="${radius}" ry="4" fill="url(#shadow)"/>`;
const badge = (y: number, radius: number): string =>
  `<circle cx="50" cy="${y}" r="${radius}" fill="${PAPER}"/>`;
const darker = (element: string): string => `<${element} opacity=".14"/>`;

interface Pack {
  shapes: string;
  labelY: number;
  labelSize: number;
}

function packOf(labelY: number, labelSize: number, ...shapes: string[]): Pack {
  return { labelY, labelSize, shapes: shapes.join("") };
}

export const PACKS = {
  bag: packOf(
    50,
    30,
    shadow(35, 88),
    solid(
      `path d="M22 14${"l2-2 2 2".repeat(14)}v6c-3 5 0 16 0 30s-3 25 0 30v6${"l-2 2-2-2".repeat(14)}v-6c3-5 0-16 0-30s3-25 0-30z"`,
    ),
    '<path d="M22 20.5h56M22 79.5h56" stroke="#fff" stroke-opacity=".45" stroke-width=".8"/>',
    badge(50, 20.5),
  ),
  bottle: packOf(
    61,
    23,
    shadow(24, 89),
    solid('path d="M44 16h12v7c0 6 11 9 11 20v40q0 6-6 6H39q-6 0-6-6V43c0-11 11-14 11-20z"'),
    solid(block(15, 10, 8, 2), PAPER),
    solid(block(34, 46, 30), PAPER),
  ),
  jug: packOf(
    62,
    26,
    shadow(32, 88),
    '<path d="M54 28h9q7 0 7 8v14" fill="none" stroke="currentColor" stroke-width="7"/>',
    solid('path d="M34 20h16c1 14 24 18 24 32v29q0 7-7 7H33q-7 0-7-7V42c0-10 8-12 8-22z"'),
    solid('rect x="32" y="12" width="20" height="10" rx="2.5"', PAPER),
    badge(62, 18),
  ),
  can: packOf(
    51,
    30,
    shadow(33, 84),
    solid(block(48, 20, 62)),
    solid(block(52, 17, 5, 2.5), METAL),
    solid(block(52, 79, 5, 2.5), METAL),
    badge(51, 20),
  ),
  tin: packOf(
    52,
    24,
    shadow(42, 74),
    solid(block(66, 32, 40)),
    solid(block(70, 29, 5, 2.5), METAL),
    solid(block(70, 69, 5, 2.5), METAL),
    `<${block(40, 37.5, 28, 14)} fill="${PAPER}"/>`,
  ),
  drinkCan: packOf(
    52,
    23,
    shadow(26, 86),
    solid('path d="M35 16h30l4 8v55l-4 7H35l-4-7V24z"', METAL),
    solid(block(38, 24, 55)),
    solid(block(33, 14, 3, 1.5), METAL),
    badge(52, 16),
  ),
  jar: packOf(
    57,
    26,
    shadow(33, 85),
    solid('path d="M32 26h36c0 5 8 6 8 15v35q0 9-9 9H33q-9 0-9-9V41c0-9 8-10 8-15z"'),
    solid(block(44, 16, 11, 3), "#e9c46a"),
    solid(block(52, 41, 32), PAPER),
  ),
  box: packOf(
    54,
    29,
    shadow(36, 86),
    solid(block(54, 16, 70, 3)),
    darker('path d="M23 25v-6q0-3 3-3h48q3 0 3 3v6z"'),
    `<${block(40, 34, 40, 8)} fill="${PAPER}"/>`,
  ),
  carton: packOf(
    60,
    25,
    shadow(29, 88),
    solid(block(35, 11, 7, 1.5)),
    solid('path d="M32.5 17h35L71 32H29z"', PAPER),
    solid('path d="M29 32h42v53q0 3-3 3H32q-3 0-3-3z"'),
    badge(60, 17.5),
  ),
  tube: packOf(
    42,
    20,
    shadow(19, 88),
    solid(block(21, 76, 12, 2.5), PAPER),
    solid('path d="M30 16h40l-8 59q0 2-3 2H41q-3 0-3-2z"'),
    solid(block(41, 11, 6, 1.5)),
    darker(block(41, 11, 6, 1.5)),
    badge(42, 14),
  ),
} satisfies Record<string, Pack>;
export type PackName = keyof typeof PACKS;

const blade = (angle: number): string =>
  `<path d="M50 39c-13-7-11-22 0-22s11 13 0 22z" fill="currentColor" transform="rotate(${angle} 50 39)"/>`;

/** No emoji shows an electric fan. */
export const FAN: string = [
  shadow(28, 88),
  solid(block(8, 60, 22), METAL),
  solid('path d="M30 88q0-10 12-10h16q12 0 12 10z"'),
  `<circle cx="50" cy="39" r="27" fill="#fff" stroke="${METAL}" stroke-width="2.5"/>`,
  ...[20, 110, 200, 290].map(blade),
  `<g fill="none" stroke="${METAL}" stroke-width=".7"><circle cx="50" cy="39" r="20"/><circle cx="50" cy="39" r="13"/></g>`,
  solid('circle cx="50" cy="39" r="6"', PAPER),
].join("");

/** The front of an egg tray. */
export const TRAY: string =
  shadow(44, 76) +
  solid('path d="M11 58h78v4l-4 13H73l-3-7-3 7H53l-3-7-3 7H33l-3-7-3 7H15l-4-13z"') +
  darker(block(80, 57, 4, 2));
