import { OperatorError } from "#server/platform/operator-error.ts";
import { loadBuiltSite } from "./serve/site.ts";
import { start } from "./start.ts";

export async function main(args: string[]): Promise<never> {
  try {
    if (args.join(" ") !== "start") throw new OperatorError("Usage: jabita start");
    await start(loadBuiltSite);
    process.exit(0);
  } catch (error) {
    console.error(error instanceof OperatorError ? error.message : error);
    process.exit(1);
  }
}
