/** A page whose user has logged out goes on running until the next one arrives, which on a bad connection may be never. */

let isClosed = false;

/** A closed page neither calls the API nor writes to storage, since both are now someone else's. */
export function isPageClosed(): boolean {
  return isClosed;
}

/** Takes everything off the screen. React goes on drawing in the old body, which is no longer in the document. */
export function closePage(): void {
  isClosed = true;
  document.title = location.host;
  document.body = document.createElement("body");
  // Back may bring this very page out of the browser's cache.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
