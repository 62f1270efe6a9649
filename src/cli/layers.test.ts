import { spawnSync } from "node:child_process";
import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { packageFile } from "#server/platform/package-files.ts";
import { newFolder } from "./testing/processes.ts";

/** The server's, lowest first. */
const GROUPS = ["platform", "gateways", "people", "terms", "catalog", "orders", "shopping", "office", "app"];
const between = (from: string, groups: string[]) =>
  groups.flatMap((to) => [`#server/${to}`, `../../${to}`].map((path) => `server/${from}/a ${path}/b/c.ts`));

/** The folder of the importing file, and what it imports. */
const FORBIDDEN = [
  ...GROUPS.flatMap((group, place) => between(group, GROUPS.slice(place + 1))),
  ...GROUPS.flatMap((group) => [`server/${group}/a #web/host.ts`, `server/${group}/a ../../../cli/main.ts`]),
  "domain #contract/cart.ts",
  "domain ../server/api.ts",
  "domain node:fs",
  "domain node:fs/promises",
  "contract #server/cart/routes.ts",
  "contract ../web/host.ts",
  "server #web/host.ts",
  "server/cart ../../cli/main.ts",
  "web #server/api.ts",
  "web zod",
  "web/admin ../../server/cart/routes.ts",
  "web/storefront #server/api.ts",
  "web/storefront #domain/cuba/phone.ts",
  "web/storefront ../admin/orders.tsx",
  "web/ui #web/admin/orders.tsx",
  "web/ui ../storefront/state/store-data.ts",
  "web/document #web/storefront/layout/layout.tsx",
  "web/worker ../admin/routes.ts",
  "web/admin #web/storefront/screens/cart/cart.tsx",
  "web/storefront/layout ../screens/cart/cart.tsx",
  "web/storefront/parts/cart ../../screens/cart/cart.tsx",
  "web/storefront/state ../screens/cart/cart.tsx",
  "web/storefront/state/cart ../../parts/cart/totals.tsx",
  "web/storefront/state/cart #web/admin/routes.ts",
];
const ALLOWED = [
  ...GROUPS.flatMap((group, place) => between(group, GROUPS.slice(0, place + 1))),
  "server/terms/a #domain/orders/balance.ts",
  "domain ./money.ts",
  "contract #domain/money.ts",
  "server #contract/cart.ts",
  "web react-dom/server",
  "web/admin #web/ui/button.tsx",
  "web/admin #web/storefront/parts/cart/totals.tsx",
  "web/storefront/screens/cart ../../parts/cart/totals.tsx",
  "web/storefront/parts/cart ../../state/cart/use-cart.ts",
  "cli #server/api.ts",
  "cli #web/host.ts",
];

test("the linter rejects every upward import, and no downward one", async () => {
  const project = await newFolder();
  await copyFile(packageFile("biome.json"), join(project, "biome.json"));
  const cases = [...FORBIDDEN, ...ALLOWED];
  for (const [index, entry] of cases.entries()) {
    const [folder = "", source] = entry.split(" ");
    const file = join(project, "src", folder, `case-${index}.ts`);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, `import { thing } from "${source}";\n\nexport const used = thing;\n`);
  }

  const biome = packageFile("node_modules", "@biomejs", "biome", "bin", "biome");
  const args = ["lint", "--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, [biome, ...args], { cwd: project, encoding: "utf8" });

  const rejected = [
    ...stdout.matchAll(/^::error title=lint\/style\/noRestrictedImports,.*?case-(\d+)\.ts/gm),
  ];
  expect(new Set(rejected.map(([, index]) => cases[Number(index)]))).toEqual(new Set(FORBIDDEN));
});
