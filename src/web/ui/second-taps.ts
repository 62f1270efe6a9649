/**
 * After a tap on a link or a button, covers that spot for a moment, so that the second half of a double tap reaches
 * neither the same control nor one that has taken its place, on this page or the next. `base.css` draws the cover.
 * A control whose every tap counts has `data-repeats`.
 *
 * It is an `inlineScript`, so it can use nothing from outside itself.
 */
export function ignoreSecondTaps(): void {
  const root = document.documentElement;
  let tap = { x: 0, y: 0, at: 0 };

  function cover(): void {
    const age = Date.now() - tap.at;
    if (!root.toggleAttribute("data-tapped", age >= 0 && age < 600)) return;
    root.style.cssText = `--tap-x:${tap.x}px;--tap-y:${tap.y}px`;
    setTimeout(cover, 600 - age);
  }

  addEventListener(
    "click",
    ({ target, x, y, detail }) => {
      if (!detail || !(target as Element).closest(":is(a,button):not([data-repeats])")) return;
      tap = { x, y, at: Date.now() };
      cover();
    },
    true,
  );
  try {
    const store = sessionStorage;
    if (store.tap) tap = JSON.parse(store.tap);
    delete store.tap;
    cover();
    addEventListener("pagehide", () => "tapped" in root.dataset && store.setItem("tap", JSON.stringify(tap)));
  } catch {}
}
