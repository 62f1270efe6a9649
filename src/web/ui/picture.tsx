import type { ReactNode } from "react";
import {
  PICTURE_WIDTHS,
  PLACEHOLDER_PICTURE,
  parsePictureUrl,
  pictureUrl,
} from "#domain/catalog/pictures.ts";
import { usePageMode } from "../document/page-mode.ts";
import { TapPicture } from "./tap-picture.tsx";

const DATA_SAVER_WIDTH = 320;

interface Props {
  src?: string;
  /** Which of the placeholder's drawings. */
  emblem?: string;
  /** Fitted whole into a square. */
  isSquare?: boolean;
  /** How wide it is drawn, as the `sizes` attribute says it. */
  sizes?: string;
  /** The widest file worth sending, however dense the screen. */
  maxWidth: number;
  /** Empty when the text beside it already names it. */
  alt?: string;
  /** For what is on the first screen. Everything else waits until it is near. */
  eager?: boolean;
  /** The largest on the first screen, which goes before the others. */
  isMain?: boolean;
  /** In data saver, shows it without a tap. */
  isAskedFor?: boolean;
  className?: string;
}

/** Square until its class says otherwise, so that nothing moves when it arrives. */
export function Picture({
  src = PLACEHOLDER_PICTURE,
  emblem,
  isSquare,
  sizes,
  maxWidth,
  alt = "",
  eager,
  isMain,
  isAskedFor,
  className,
}: Props): ReactNode {
  const id = parsePictureUrl(src)?.id;
  const widths = PICTURE_WIDTHS.filter((width) => width <= maxWidth).slice(-4);
  const { savesData } = usePageMode();
  if (import.meta.env.SSR && savesData && id) {
    const url = pictureUrl(id, Math.min(maxWidth, DATA_SAVER_WIDTH), isSquare);
    return <TapPicture url={url} alt={alt} isShown={isAskedFor} className={className} />;
  }
  return (
    <img
      loading={eager || isMain ? undefined : "lazy"}
      fetchPriority={isMain ? "high" : undefined}
      sizes={id && sizes}
      srcSet={id && widths.map((width) => `${pictureUrl(id, width, isSquare)} ${width}w`).join(", ")}
      src={id ? pictureUrl(id, widths[0], isSquare) : emblem ? `${src}#${emblem}` : src}
      alt={alt}
      width={maxWidth}
      height={maxWidth}
      className={className}
    />
  );
}
