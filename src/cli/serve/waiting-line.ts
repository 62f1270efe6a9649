/** Lets a few work at once and keeps the others in order. It knows nothing of HTTP. */

export interface LineSize {
  atOnce: number;
  /** When one more comes, the last in line is turned away. */
  waiting: number;
  longestWaitMs: number;
  /** Work that takes longer is waiting for something else, such as a gateway, and no longer keeps others out. */
  turnMs: number;
}

export interface Waiter {
  /** The lowest goes first. */
  rank: number;
  /** Calls `done` when it no longer counts among those at work. */
  begin(done: () => void): void;
  turnAway(): void;
}

export function createLine({ atOnce, waiting, longestWaitMs, turnMs }: LineSize): (waiter: Waiter) => void {
  const line: (Waiter & { patience: NodeJS.Timeout })[] = [];
  let atWork = 0;

  function begin(waiter: Waiter): void {
    let isDone = false;
    const turn = setTimeout(done, turnMs);
    function done(): void {
      if (isDone) return;
      isDone = true;
      clearTimeout(turn);
      atWork--;
      const next = line.shift();
      if (!next) return;
      clearTimeout(next.patience);
      begin(next);
    }
    atWork++;
    waiter.begin(done);
  }

  function dismiss(place: number): void {
    const [waiter] = line.splice(place, 1);
    clearTimeout(waiter?.patience);
    waiter?.turnAway();
  }

  return (waiter) => {
    if (atWork < atOnce) return begin(waiter);
    const joined = { ...waiter, patience: setTimeout(() => dismiss(line.indexOf(joined)), longestWaitMs) };
    line.splice(line.findLastIndex(({ rank }) => rank <= waiter.rank) + 1, 0, joined);
    if (line.length > waiting) dismiss(waiting);
  };
}
