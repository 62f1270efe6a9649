import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTexts } from "../i18n/texts.ts";
import { Autoplay } from "./autoplay.tsx";
import button from "./button.module.css";
import styles from "./carousel.module.css";
import { Icon } from "./icon.tsx";
import { Section } from "./section.tsx";

interface Props {
  title: string;
  /** Sets `--slides`: how many are in view at each width. */
  className: string | undefined;
  /** Stays in place, before the slides. */
  lead?: ReactNode;
  autoplay?: boolean;
  /** Whether an arrow goes on from one end to the other. */
  wraps?: boolean;
  /** The slides, as `li` elements. */
  children: ReactNode;
}

/** A row that scrolls natively, so it works without scripts. With them it gets arrows. */
export function Carousel({ title, className, lead, autoplay, wraps = true, children }: Props): ReactNode {
  const t = useTexts();
  const track = useRef<HTMLUListElement>(null);
  const [overflows, setOverflows] = useState(false);

  useEffect(() => {
    const row = track.current;
    if (!row) return;
    const observer = new ResizeObserver(() => setOverflows(row.scrollWidth > row.clientWidth + 1));
    observer.observe(row);
    return () => observer.disconnect();
  }, []);

  function step(direction: 1 | -1): void {
    const row = track.current;
    if (!row) return;
    const end = row.scrollWidth - row.clientWidth;
    if (wraps && direction === 1 && row.scrollLeft >= end - 2) row.scrollTo({ left: 0 });
    else if (wraps && direction === -1 && row.scrollLeft <= 2) row.scrollTo({ left: end });
    else row.scrollBy({ left: direction * (row.firstElementChild?.clientWidth ?? 0) });
  }

  const arrows = overflows && (
    <div className={styles.arrows}>
      {autoplay && <Autoplay advance={() => step(1)} slides={track} />}
      <button
        type="button"
        className={button.round}
        data-repeats
        aria-label={t.common.previous}
        onClick={() => step(-1)}
      >
        <Icon name="left" size={18} />
      </button>
      <button
        type="button"
        className={button.round}
        data-repeats
        aria-label={t.common.next}
        onClick={() => step(1)}
      >
        <Icon name="right" size={18} />
      </button>
    </div>
  );

  return (
    <Section title={title} tools={arrows}>
      <div className={className}>
        {lead}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <ul ref={track} className={styles.track} tabIndex={0} aria-label={title}>
          {children}
        </ul>
      </div>
    </Section>
  );
}
