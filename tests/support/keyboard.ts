import { expect, type Locator, type Page } from "@playwright/test";

/** Runs in the page. Watches the focus, and gives a function that lists what is wrong so far. */
function watchFocus(): { stops(): number; faults(): string[] } {
  const describe = (element: Element): string => element.outerHTML.slice(0, 120);
  const isUsable = (element: HTMLElement): boolean =>
    element.tabIndex >= 0 &&
    !element.matches(":disabled") &&
    element.checkVisibility({ visibilityProperty: true });
  // Tab stops once in a group of radio buttons; the arrows do the rest.
  const stopOf = (element: Element): unknown =>
    element.matches("[type=radio]")
      ? (element.closest("form") ?? document).querySelector(
          `[type=radio][name="${element.getAttribute("name")}"]`,
        )
      : element;
  const usableControls = (): HTMLElement[] =>
    [...document.querySelectorAll<HTMLElement>("a[href], button, input, select, textarea, summary")].filter(
      isUsable,
    );
  const controls = usableControls();
  const reached = new Set<unknown>();
  const unmarked: string[] = [];

  document.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element)) return;
    reached.add(stopOf(target));
    const isMarked = [target, target.nextElementSibling, target.parentElement].some(
      (element) => element && getComputedStyle(element).outlineStyle !== "none",
    );
    if (!isMarked) unmarked.push(`No visible focus: ${describe(target)}`);
  });
  return {
    stops: () =>
      new Set(usableControls().map(stopOf)).size +
      document.querySelectorAll("[tabindex='0']").length +
      // A date also stops at its month, its year and its calendar, and a time at as many parts.
      3 * controls.filter((control) => control.matches("[type=date], [type=time]")).length,
    faults: () => [
      ...unmarked,
      ...controls
        .filter((control) => !reached.has(stopOf(control)))
        .map((control) => `Not reached: ${describe(control)}`),
    ],
  };
}

/** On a page that has just loaded: Tab reaches every control in view, and each shows that it has the focus. */
export async function expectKeyboardReachesAll(page: Page): Promise<void> {
  const watch = await page.evaluateHandle(watchFocus);
  const countStops = (): Promise<number> => watch.evaluate((state) => state.stops());
  const tab = (length: number): Promise<unknown> =>
    Promise.all(Array.from({ length }, () => page.keyboard.press("Tab")));
  const stops = await countStops();
  expect(stops).toBeGreaterThan(5);
  await tab(stops);
  // A button that was waiting for a call may have become a stop meanwhile.
  await tab((await countStops()) - stops);
  expect(await watch.evaluate((state) => state.faults()), page.url()).toEqual([]);
}

export async function tabTo(page: Page, control: Locator): Promise<void> {
  const element = await control.elementHandle();
  for (let presses = 0; presses < 150; presses++) {
    if (await element?.evaluate((node) => node === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}.`);
}
