import type { Site } from "./serve/site.ts";
import { start } from "./start.ts";
import { runToExit } from "./system/terminal.ts";

/** `jabita start`, with pages that the development server compiles. */
export function startWithSite(site: Site): Promise<never> {
  return runToExit(() => start(async () => site).then(() => 0));
}
