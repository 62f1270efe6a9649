import { type ReactNode, type RefObject, useEffect, useEffectEvent, useState } from "react";
import { useTexts } from "../i18n/texts.ts";
import button from "./button.module.css";
import { Icon } from "./icon.tsx";

const AUTOPLAY_INTERVAL = 5000;

interface Props {
  advance(): void;
  /** It rests while the pointer or the focus is on this element. */
  slides: RefObject<HTMLElement | null>;
}

/** Moves a carousel on by itself, and is the button that stops it. It starts paused for reduced motion. */
export function Autoplay({ advance, slides }: Props): ReactNode {
  const t = useTexts();
  const [isPlaying, setPlaying] = useState(true);
  const tick = useEffectEvent(() => {
    const inUse = matchMedia("(hover: hover)").matches ? ":hover, :focus-within" : ":focus-within";
    if (!document.hidden && !slides.current?.matches(inUse)) advance();
  });

  useEffect(() => setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches), []);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(tick, AUTOPLAY_INTERVAL);
    return () => clearInterval(timer);
  }, [isPlaying]);

  return (
    <button
      type="button"
      className={button.round}
      aria-label={isPlaying ? t.common.pause : t.common.play}
      onClick={() => setPlaying(!isPlaying)}
    >
      <Icon name={isPlaying ? "pause" : "play"} size={18} />
    </button>
  );
}
