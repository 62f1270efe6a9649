import { useEffect, useRef } from "react";

/** For a route whose form answers with another screen, which the router leaves scrolled and without focus. */
export function useTopOnChange(screen: string): void {
  const shown = useRef(screen);
  useEffect(() => {
    if (shown.current === screen) return;
    shown.current = screen;
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  }, [screen]);
}
