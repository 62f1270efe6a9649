import { setTimeout as sleep } from "node:timers/promises";
import type { Services } from "../../services.ts";

export interface RecurringJob {
  name: string;
  /** The pause between the end of one run and the start of the next. */
  everySeconds: number;
  /**
   * Must be safe to repeat, and to run in two processes at once when they share a PostgreSQL server.
   * A long one ends early when `stopping` is aborted.
   */
  run(services: Services, stopping?: AbortSignal): Promise<unknown>;
}

async function repeat(job: RecurringJob, services: Services, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    try {
      await job.run(services, signal);
    } catch (err) {
      services.log.error({ err, job: job.name }, "a recurring job failed, and will run again");
    }
    // Rejects only when the store is stopping.
    await sleep(job.everySeconds * 1000, undefined, { signal }).catch(() => {});
  }
}

/** Runs each job now and then at its period. The function returned stops them and waits for those under way. */
export function startJobs(jobs: RecurringJob[], services: Services): () => Promise<void> {
  const stopping = new AbortController();
  const loops = jobs.map((job) => repeat(job, services, stopping.signal));
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
