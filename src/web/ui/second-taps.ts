/**
 * After a tap on a link or a button, covers that spot for a moment, so that the second half of a double tap reaches
 * neither the same control nor one that has taken its place, on this page or the next. `base.css` draws the cover.
 * A control whose every tap counts has `data-repeats`.
 *
 * It is also an `inlineScript`, so it can use nothing from outside itself.
 */
export function ignoreSecondTaps(): void {
  const root = document.documentElement;
  let last = [0, 0, 0];
  let timer = 0;

  function cover(tap: number[]): void {
    const [x, y, at = 0] = tap;
    const age = Date.now() - at;
    if (age < 0 || age > 600) return;
    last = tap;
    root.style.cssText = `--tap-x:${x}px;--tap-y:${y}px`;
    root.dataset.tapped = "";
    clearTimeout(timer);
    timer = window.setTimeout(() => delete root.dataset.tapped, 600 - age);
  }

  addEventListener(
    "click",
    ({ target, clientX, clientY, detail }) => {
      if (detail && (target as Element).closest(":is(a,button):not([data-repeats])"))
        cover([clientX, clientY, Date.now()]);
    },
    true,
  );
  try {
    const store = sessionStorage;
    cover(JSON.parse(store.tap ?? "[]"));
    delete store.tap;
    addEventListener("pagehide", () => "tapped" in root.dataset && store.setItem("tap", `[${last}]`));
  } catch {}
}
