import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, test } from "vitest";
import { packageFile } from "#server/platform/package-files.ts";

/** The rules of the source's shape that the linter cannot see. Paths start below `src`, and tests are left out. */
const sources = new Map(
  readdirSync(packageFile("src"), { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.tsx?$/.test(path) && !/\.test\.ts$|\/testing\//.test(path))
    .map((path) => [path, readFileSync(packageFile("src", path), "utf8")]),
);

const imports = [...sources].flatMap(([from, text]) =>
  [...text.matchAll(/(?:from |import\(?\s*)"([#.][^"]+)"/g)].map(([, to = ""]) => ({
    from,
    to: to.startsWith("#") ? to.slice(1) : join(dirname(from), to),
  })),
);

/** The two folders where a pair of paths part ways. A folder's own files count as one more beside its subfolders. */
function parting(from: string, to: string): [string, string] | undefined {
  const [left, right] = [`${dirname(from)}/*`.split("/"), `${dirname(to)}/*`.split("/")];
  const depth = left.findIndex((name, place) => name !== right[place]) + 1;
  return depth > 0 ? [left.slice(0, depth).join("/"), right.slice(0, depth).join("/")] : undefined;
}

/** The imports between folders that are left once all that lead to no loop are peeled away. */
function loopsIn(all: { from: string; to: string }[]): string[] {
  const pairs = all.map(({ from, to }) => parting(from, to)).filter((pair) => pair !== undefined);
  let links = [...new Map(pairs.map((pair) => [pair.join(), pair])).values()];
  for (let count = -1; count !== links.length; ) {
    count = links.length;
    const [importers, imported] = [0, 1].map((end) => new Set(links.map((link) => link[end])));
    links = links.filter(([from, to]) => imported?.has(from) && importers?.has(to));
  }
  return links.map((link) => link.join(" imports "));
}

test("no folders import each other, however many stand between them", () => {
  expect(loopsIn(imports)).toEqual([]);
  const upward = { from: "server/shopping/cart/lines.ts", to: "server/shopping/checkout/quote.ts" };
  expect(loopsIn([...imports, upward])).toContain("server/shopping/cart imports server/shopping/checkout");
});

test("a table is written only from the folder that defines it", () => {
  const folderOf = new Map<string, string>();
  for (const [path, text] of sources)
    for (const [, ...names] of text.matchAll(/const (\w+) = pgTable\(\s*"(\w+)"/g))
      for (const name of names) folderOf.set(name, dirname(path));

  const WRITE =
    /(?:\.(?:insert|update|delete)\(|(?:insert into|update(?= \S+\s+(?:\w+\s+)?set\s)|delete from) (?:\$\{)?)(\w+)/g;
  const writes = [...sources].flatMap(([path, text]) =>
    [...text.matchAll(WRITE)].flatMap(([, table = ""]) => (folderOf.has(table) ? { path, table } : [])),
  );
  // These two fill a database that has no store yet, as a restore does.
  const isSeed = (path: string) => /^server\/app\/(demo|empty-store)\//.test(path);
  expect(writes.length).toBeGreaterThan(100);
  expect(writes.filter(({ path, table }) => dirname(path) !== folderOf.get(table) && !isSeed(path))).toEqual(
    [],
  );
});

test("only the inventory changes stock", () => {
  const users = imports.filter(({ to }) => to === "server/catalog/products/stock-writes.ts");
  expect(new Set(users.map(({ from }) => dirname(from)))).toEqual(new Set(["server/catalog/inventory"]));
});

test("no screen of the storefront imports another", () => {
  const areScreens = (pair?: string[]) =>
    pair?.every((folder) => dirname(folder) === "web/storefront/screens");
  expect(areScreens(parting("web/storefront/screens/cart/a.ts", "web/storefront/screens/shop/b.ts"))).toBe(
    true,
  );
  expect(imports.filter(({ from, to }) => areScreens(parting(from, to)))).toEqual([]);
});
