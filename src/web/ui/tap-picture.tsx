import type { ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";

interface Props {
  url: string;
  alt: string;
  /** The shopper has asked for it already. */
  isShown?: boolean;
  className?: string;
}

/** A picture in data saver. It is a background, since with scripts off even a lazy `img` loads at once. */
export function TapPicture({ url, alt, isShown, className = "" }: Props): ReactNode {
  const { showPicture } = useTexts().dataSaver;
  return (
    <details
      className={`tap-picture ${className}`}
      style={{ ["--picture" as string]: `url(${url})` }}
      open={isShown}
    >
      <summary>
        {showPicture}
        {alt && <span className="visually-hidden">: {alt}</span>}
      </summary>
    </details>
  );
}
