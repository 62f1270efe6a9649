import type { IncomingMessage, ServerResponse } from "node:http";
import { pathToFileURL } from "node:url";
import { packageFile } from "#server/platform/package-files.ts";
import type { PageHandler } from "#web/handler.ts";
import { type BuiltFiles, loadBuiltFiles } from "./built-files.ts";
import type { UpgradeListener } from "./port.ts";

/** The web layer: built for production, or compiled on demand in development. */
export interface Site {
  handlePage: PageHandler;
  builtFiles?: BuiltFiles;
  /** Sees each request first. */
  middleware?(request: IncomingMessage, response: ServerResponse, next: () => void): void;
  upgrade?: UpgradeListener;
}

export async function loadBuiltSite(): Promise<Site> {
  // React picks its build when it loads.
  process.env.NODE_ENV = "production";
  const bundle = pathToFileURL(packageFile("build", "web", "server", "index.js"));
  const { handlePage }: Pick<Site, "handlePage"> = await import(/* @vite-ignore */ bundle.href);
  return { handlePage, builtFiles: await loadBuiltFiles(packageFile("build", "web", "client")) };
}
