import { isInLine, watchLine } from "#web/api/waiting-line.ts";
import { readOutbox, stillWaiting, type WaitingOrder, writeOutbox } from "./outbox.ts";

/**
 * Runs a step of an order's first try, and keeps the order out of the outbox while the page is in line. It is not
 * waiting for a connection: no other tab or later visit may send it, and closing the page ends it.
 */
export async function outOfOutboxInLine<Result>(
  order: WaitingOrder,
  step: () => Promise<Result>,
): Promise<Result> {
  let taken: WaitingOrder | undefined;
  function putBack(): void {
    if (taken && !readOutbox().order) writeOutbox({ order: taken });
    taken = undefined;
  }
  function follow(): void {
    if (isInLine()) {
      taken = stillWaiting(order);
      if (taken) writeOutbox(null);
    } else putBack();
  }

  const stop = watchLine(follow);
  const result = step();
  follow();
  try {
    return await result;
  } finally {
    stop();
    putBack();
  }
}
