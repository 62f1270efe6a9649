import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { packageFile } from "#server/platform/package-files.ts";
import { checkOut, orderOf, putInCart } from "#server/testing/fixtures.ts";
import { HttpClient } from "#server/testing/http-client.ts";
import { launchProgram, newFolder } from "../../src/cli/testing/processes.ts";

/** Only to catch a hang: an install may have to download, and one from Git also builds. */
const timeout = 900_000;

/** Without what npm and Vitest tell the programs that they run. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache)$)|NODE_ENV$|VITEST|INIT_CWD$)/.test(name),
  ),
);

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

const INSTALL = ["install", "--prefer-offline", "--no-audit", "--no-fund"];

async function expectToSell(command: string): Promise<void> {
  const store = launchProgram(command, await newFolder("no-store"), ["start"]);
  const url = (await store.opened) ?? expect.fail((await store.ended).err);
  const buyer = new HttpClient(url);
  const products: { id: number; name: string; in_stock: boolean; images: string[] }[] = (
    await buyer.get("/api/products-for-store")
  ).body.data.data;
  const product = products.find(({ in_stock }) => in_stock) ?? expect.fail("The demo has nothing to sell.");
  const page = await buyer.get("/shop");
  expect(page.body).toContain(product.name);
  for (const file of [/\/assets\/[\w.-]+\.js/.exec(page.body)?.[0], product.images[0], "/sw.js"])
    expect((await buyer.get(String(file))).status, file).toBe(200);
  await putInCart(buyer, product, 3);
  expect((await orderOf(buyer, await checkOut(buyer))).products).toMatchObject([{ name: product.name }]);
  store.child.kill();
  expect((await store.ended).code).toBe(0);
}

test("installed from npm pack, it holds only what it needs, and takes an order", { timeout }, async () => {
  const folder = await newFolder();
  await run(packageFile(), "npm", "pack", "--pack-destination", folder);
  const tarball = join(folder, String((await readdir(folder))[0]));
  await run(folder, "npm", ...INSTALL, "--global", "--prefix", folder, tarball);
  const installed = join(folder, "lib", "node_modules", "jabita");
  const files = (await readdir(installed, { recursive: true })).filter(
    (file) => !file.startsWith("node_modules"),
  );
  expect(
    files.filter((file) => /\.(tsx?|map|backup)$|snapshot|^(src|scripts|e2e|bench)$/.test(file)),
  ).toEqual([]);

  // A package is imported, or loaded at first use, here or in a thread.
  const LOADING = /(?:^import .*?|\b(?:import|inThread)\(|meta\.url\)\()"((?:@[\w-]+\/)?\w[\w:-]*)[^"]*"/gm;
  const imported = new Set<string>();
  for (const file of files.filter((name) => /^build\/(cli|web\/server)\/.*\.js$/.test(name))) {
    const code = await readFile(join(installed, file), "utf8");
    for (const [, name = ""] of code.matchAll(LOADING)) if (!isBuiltin(name)) imported.add(name);
  }
  const { dependencies } = JSON.parse(await readFile(join(installed, "package.json"), "utf8"));
  expect([...imported].sort()).toEqual(Object.keys(dependencies).sort());
  // An install has no lock file. These decide how data is stored, or must match the code built for the browser.
  for (const name of ["@electric-sql/pglite", "react", "react-dom", "react-router"])
    expect(dependencies[name], name).toMatch(/^\d+\.\d+\.\d+$/);

  await expectToSell(join(folder, "bin", "jabita"));
});

test("installed from a Git address, it builds itself and takes an order", { timeout }, async () => {
  // A repository of the files as they are now, committed or not.
  const repository = await newFolder();
  const listed = await run(
    packageFile(),
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const file of listed.split("\0"))
    if (file && existsSync(packageFile(file))) await cp(packageFile(file), join(repository, file));
  await run(repository, "git", "init", "--quiet");
  await run(repository, "git", "add", ".");
  await run(
    repository,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-qm",
    "All",
  );
  const project = await newFolder();
  await writeFile(join(project, "package.json"), "{}");
  await run(project, "npm", ...INSTALL, `git+${pathToFileURL(repository)}`);
  await expectToSell(join(project, "node_modules", ".bin", "jabita"));
});
