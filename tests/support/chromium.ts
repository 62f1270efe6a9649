import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

const onPath = ["chromium-headless-shell", "chromium"].flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
);

/** `npm test` finds or installs a browser, and names it in CHROMIUM_PATH. */
export const CHROMIUM: LaunchOptions & { args: string[] } = {
  executablePath: process.env.CHROMIUM_PATH || onPath.find((path) => existsSync(path)),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
};
