import { test as base, expect, type Page } from "@playwright/test";
import { RunningStore } from "./running-store.ts";

interface TestFixtures {
  /** Any console error fails a test, unless the test has said that it provokes one like it. */
  allowConsoleError(pattern: RegExp): void;
}

/** Tests of one worker share a demo store, so a test that changes products adds its own. */
export const test = base.extend<TestFixtures, { store: RunningStore }>({
  store: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const store = await RunningStore.create(process.env.E2E_TEMPLATE);
      await store.start();
      await use(store);
      await store.remove();
    },
    { scope: "worker", timeout: 180_000 },
  ],

  baseURL: ({ store }, use) => use(store.url),

  allowConsoleError: [
    async ({ context, baseURL }, use) => {
      const allowed: RegExp[] = [];
      const faults: string[] = [];
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (fault) => faults.push(String(fault.error())));
      context.on("request", (request) => {
        // A blob: address has the origin of the page that made it.
        if (new URL(request.url()).origin !== new URL(baseURL ?? "").origin)
          faults.push(`Third-party request: ${request.url()}`);
      });
      await use((pattern) => allowed.push(pattern));
      expect(faults.filter((fault) => !allowed.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** For a test that stops its store, or that needs the demo as it was made. */
export const testOnOwnStore = test.extend<{ ownStore: RunningStore }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  ownStore: async ({}, use) => {
    const store = await RunningStore.create(process.env.E2E_TEMPLATE);
    await store.start();
    await use(store);
    await store.remove();
  },
  baseURL: ({ ownStore }, use) => use(ownStore.url),
});

/** Grows as the page logs warnings. */
export function warningsOf(page: Page): string[] {
  const warnings: string[] = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  return warnings;
}

export { expect };
