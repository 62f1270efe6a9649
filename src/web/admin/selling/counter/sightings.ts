/** A camera reads one label in frame after frame, and loses it in some. It counts again only after this long away. */
const AWAY_MS = 1000;
/** A slow phone may take longer than that over one frame. */
const AWAY_FRAMES = 3;

/** Gives a function that takes each frame's codes, and returns those that have just come into view. */
export function watchSightings(): (codes: string[], at: number) => string[] {
  const lastSeen = new Map<string, { at: number; frame: number }>();
  let frame = 0;
  return (codes, at) => {
    frame++;
    return codes.filter((code) => {
      const last = lastSeen.get(code);
      lastSeen.set(code, { at, frame });
      return !last || (at - last.at >= AWAY_MS && frame - last.frame > AWAY_FRAMES);
    });
  };
}
