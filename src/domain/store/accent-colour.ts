/** `--paper` in base.css. It is darker than white, so a colour that reads on it also carries white text. */
const PAGE_BACKGROUND = "#fffaf1";
const WCAG_AA = 4.5;

export const ACCENT_SWATCHES = {
  green: "#0b7a4b",
  teal: "#0b6e7a",
  blue: "#1d5bb8",
  purple: "#7040a8",
  pink: "#b3246b",
  red: "#b92525",
  orange: "#ad4a08",
  brown: "#74502c",
};

/** "#0B7A4B", "0b7a4b" or "#07a", as six lower-case digits after a hash. */
export function readColour(typed: string): string | null {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(typed.toLowerCase())?.[1];
  if (!digits) return null;
  return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour)
    .map((channel) => channel / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The colour itself if it is dark enough for text. If not, the lightest of its hue that is. */
export function readableAccent(colour: string): string {
  for (let brightness = 255; ; brightness--) {
    const dimmed = channels(colour).map((channel) => Math.round((channel * brightness) / 255));
    const candidate = `#${dimmed.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
    if ((luminance(PAGE_BACKGROUND) + 0.05) / (luminance(candidate) + 0.05) >= WCAG_AA) return candidate;
  }
}
