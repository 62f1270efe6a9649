import { navigationType } from "#web/browser/navigation-type.ts";
import { PROMISE_ID, STATUS_ID } from "../../document/data-saver/page-parts.ts";
import { placeInBrowser } from "../state/chosen-place.ts";

/** Back may bring a page whose promise is for another place, or for a day that has closed. */
export function renewStalePromise(): void {
  addEventListener("pageshow", ({ persisted }) => {
    const shown = document.getElementById(PROMISE_ID)?.dataset;
    if (!shown || !(persisted || navigationType() === "back_forward")) return;
    const place = placeInBrowser(Number(document.getElementById(STATUS_ID)?.dataset.user));
    if (shown.place !== place || Date.parse(shown.until ?? "") <= Date.now()) location.reload();
  });
}
