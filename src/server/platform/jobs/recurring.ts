import { isOutage, rootCause } from "../outage.ts";
import type { Services } from "../services/services.ts";

export interface RecurringJob {
  name: string;
  /** The pause between the end of one run and the start of the next. */
  everySeconds: number;
  /** For heavy work that must not slow a start. Without it, the first run is at once. */
  firstAfterSeconds?: number;
  /**
   * Must be safe to repeat, and to run in two processes at once when they share a PostgreSQL server.
   * A long one ends early when `stopping` is aborted.
   */
  run(services: Services, stopping?: AbortSignal): Promise<unknown>;
}

function repeat(job: RecurringJob, services: Services, stopping: AbortSignal): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let running = Promise.resolve();
  let isWaiting = false;
  async function runOnce(): Promise<void> {
    try {
      await job.run(services, stopping);
      isWaiting = false;
    } catch (err) {
      if (!isOutage(err))
        services.log.error({ err, job: job.name }, "a recurring job failed, and will run again");
      else if (!isWaiting)
        services.log.warn({ cause: rootCause(err), job: job.name }, "a recurring job waits");
      isWaiting = isOutage(err);
    }
    if (!stopping.aborted) timer = setTimeout(start, job.everySeconds * 1000);
  }
  function start(): void {
    running = runOnce();
  }
  if (job.firstAfterSeconds) timer = setTimeout(start, job.firstAfterSeconds * 1000);
  else start();
  return () => {
    clearTimeout(timer);
    return running;
  };
}

/** Runs each job now and then at its period. The function returned stops them and waits for those under way. */
export function startJobs(jobs: RecurringJob[], services: Services): () => Promise<void> {
  const stopping = new AbortController();
  const stops = jobs.map((job) => repeat(job, services, stopping.signal));
  return async () => {
    stopping.abort();
    await Promise.all(stops.map((stop) => stop()));
  };
}
