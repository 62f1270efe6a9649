import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, stat, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { MAX_IMPORT_BYTES } from "#domain/catalog/imports.ts";
import { verifyPassword } from "#server/people/accounts/passwords.ts";
import { users } from "#server/people/accounts/tables.ts";
import { openEmbedded } from "#server/platform/database/embedded.ts";
import { packageFile } from "#server/platform/package-files.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { HttpClient } from "#server/testing/http-client.ts";
import { askEmail } from "../first-run/owner-access.ts";
import { jabita, killAt, launch, newFolder, openStore, refusal } from "../testing/processes.ts";

// @module-tag drill

/** Far more than a pipe holds. */
const BIG_CATALOGUE = `sku,name,price,full_description\n${Array.from(
  { length: 300 },
  (_, index) => `S-${index},Ñame ${index},1.25,${"Vianda del país. ".repeat(150).trim()}\n`,
).join("")}`;

const nowhere = await newFolder();

test("--help lists the commands and --version gives the release", async () => {
  const help = await jabita(nowhere, ["--help"]);
  expect(help.code).toBe(0);
  expect(help.out.match(/(?<=^ {2})\w+/gm)).toEqual([
    "start",
    "init",
    "import",
    "export",
    "owner",
    "backup",
    "restore",
    "doctor",
  ]);
  const { version } = JSON.parse(await readFile(packageFile("package.json"), "utf8"));
  expect(await jabita(nowhere, ["--version"])).toEqual({ code: 0, out: `${version}\n`, err: "" });
});

test.each([
  ["sell", 'There is no command "sell". "jabita --help" lists them.'],
  ["import a.csv", `Cannot read ${join(nowhere, "a.csv")}: no such file or directory.`],
  ["import a.csv --decimal dot", '--decimal must be comma or point, not "dot".'],
  ["import a.csv --map Vale", '--map must look like "Heading=column", not "Vale".'],
  ["restore .", `Cannot read ${nowhere}: it is a folder.`],
  ["owner --email ana", '--email must be an address like ana@example.com, not "ana".'],
  ["init --email ana", '--email must be an address like ana@example.com, not "ana".'],
  ["owner --password-stdin", "The password must be one line of 8 to 200 characters."],
  ["export", `There is no store in ${join(nowhere, "data")}. Make one with "jabita init" or "jabita start".`],
])("jabita %s is refused and leaves nothing behind", async (args, message) => {
  expect(await jabita(nowhere, args.split(" "))).toEqual(refusal(message));
  expect(existsSync(join(nowhere, "data"))).toBe(false);
});

test("a file over the limit is refused", async () => {
  const file = join(nowhere, "huge.csv");
  await writeFile(file, "");
  await truncate(file, MAX_IMPORT_BYTES + 1);
  expect(await jabita(nowhere, ["import", file])).toEqual(
    refusal(`${file} is over the limit of 50 MB. Split it into smaller files.`),
  );
});

test("an import with no store yet makes a real one, and its dry run makes none", async () => {
  const folder = await newFolder("no-store");
  await writeFile(join(folder, "new.csv"), "sku,name,price\nYU-1,Yuca,2.50\n");
  expect(await jabita(folder, ["import", "new.csv", "--dry-run"])).toMatchObject({ code: 0, err: "" });
  const { code, out } = await jabita(folder, ["import", "new.csv"]);
  expect(code).toBe(0);
  expect(out).toMatch(/^Made an empty store.*Password: .*created: 1\n/s);
  const { db, close } = await openEmbedded(join(folder, "data", "database"));
  expect(await db.select().from(storeSettings).finally(close)).toMatchObject([{ isDemo: false }]);
});

test("init makes the owner, with the password that it prints", async () => {
  const folder = await newFolder("no-store");
  const { out } = await jabita(folder, ["init", "--email", "Ana@Example.com"]);
  const [, password = ""] = /^Owner: ana@example.com\nPassword: (\S+)$/m.exec(out) ?? [];
  expect(await verifyPassword(await onlyPasswordHash(folder), password)).toBe(true);
});

test.each([
  ["ana\n Ana@Example.com \n", "ana@example.com"],
  ["\nana@example.com\n", undefined],
  ["ana", undefined],
])("asked for the owner's email, %j gives %s", async (typed, email) => {
  expect(await askEmail(Readable.from([typed]), () => {})).toBe(email);
});

test("a running store carries commands out, with the same output and exit code", async () => {
  const folder = await newFolder("empty-store");
  await writeFile(join(folder, "big.csv"), BIG_CATALOGUE);
  await writeFile(join(folder, "bad.csv"), "sku,name,price\nB-1,Boniato,caro\n");
  const runAll = async () => [
    await jabita(folder, ["export"]),
    await jabita(folder, ["import", "bad.csv"]),
    await jabita(folder, ["init"]),
  ];
  const store = await openStore(folder);

  expect(await jabita(folder, ["import", "big.csv"])).toMatchObject({ code: 0, err: "" });
  expect((await new HttpClient(store.url).get("/api/products-for-store/name-299")).status).toBe(200);
  const impatient = launch(folder, ["export"]);
  impatient.child.stdout.once("data", () => impatient.child.stdout.destroy());
  expect(await impatient.ended).toMatchObject({ code: 0, err: "" });
  const throughStore = await runAll();
  expect(await store.stop()).toMatchObject({ code: 0, err: "" });

  const [exported, badImport, init] = throughStore;
  expect(exported?.out.trimEnd().split("\n")).toHaveLength(301);
  expect(badImport).toMatchObject({ code: 1, err: expect.stringContaining("caro") });
  expect(init).toMatchObject({ code: 1, err: expect.stringContaining("There is already a store here.") });
  expect(await runAll()).toEqual(throughStore);
});

test("owners and products go from a running store, through a backup, into a new folder", async () => {
  const [folder, other] = [await newFolder("empty-store"), await newFolder("no-store")];
  const file = join(folder, "store.backup");
  await writeFile(join(folder, "new.csv"), "sku,name,price\nYU-1,Yuca,2.50\n");
  const store = await openStore(folder);
  await jabita(folder, ["import", "new.csv"]);
  await jabita(folder, ["export", "--xlsx", "all.xlsx"]);
  await writeFile(join(folder, "dearer.csv"), "sku,price\nYU-1,3\n");
  expect(await jabita(folder, ["import", "dearer.csv", "--dry-run", "--progress"])).toMatchObject({
    code: 0,
    out: expect.stringContaining('To change: 1\n  Row 2, "Yuca": price "2.50" → "3.00"'),
    err: expect.stringContaining("Reading the rows: 0%"),
  });
  await writeFile(join(folder, "odd.csv"), "Cosa,1 lb = \nYuca,3\n");
  const mapped = ["import", "odd.csv", "--dry-run", "--map", "cosa=nombre", "--map", "1 lb ==price"];
  expect(await jabita(folder, mapped)).toMatchObject({
    code: 0,
    out: expect.stringContaining('"1 lb =" → price: "3"'),
  });
  expect((await jabita(folder, ["import", "all.xlsx"])).out).toContain("Changed: 0\nUnchanged: 1");
  expect((await jabita(folder, ["owner"])).out).toMatch(/^Reset the password of owner@jabita.invalid/);
  expect(
    await jabita(
      folder,
      ["owner", "--email", "Ana@Example.com", "--password-stdin"],
      {},
      "mañana temprano\n",
    ),
  ).toEqual({
    code: 0,
    out: "ana@example.com is now an owner.\n",
    err: "",
  });
  expect(await jabita(folder, ["backup", "store.backup"])).toMatchObject({ code: 0, err: "" });
  for (const written of [file, join(folder, "all.xlsx")])
    expect((await stat(written)).mode & 0o777).toBe(0o600);
  expect((await jabita(folder, ["restore", file])).err).toMatch(/^This database is not empty/);
  expect(await jabita(folder, ["backup", "missing/store.backup"])).toEqual(
    refusal(`Cannot write ${join(folder, "missing", "store.backup")}: no such file or directory.`),
  );
  const reset = await jabita(folder, ["owner"]);
  const exported = await jabita(folder, ["export"]);
  await store.stop();

  expect(await jabita(other, ["restore", file])).toMatchObject({ code: 0, err: "" });
  expect(await jabita(other, ["export"])).toEqual(exported);
  expect(exported.out).toContain("Yuca");
  const [, newPassword = ""] =
    /^Reset the password of ana@example.com.\nPassword: (\S+)\n$/.exec(reset.out) ?? [];
  const [before, after] = [await onlyPasswordHash(other), await onlyPasswordHash(folder)];
  expect(before).toMatch(/^\$argon2id\$/);
  expect(await verifyPassword(before, "mañana temprano".normalize("NFD"))).toBe(true);
  expect(await verifyPassword(after, "mañana temprano")).toBe(false);
  expect(await verifyPassword(after, newPassword)).toBe(true);
});

test("what a killed backup left is removed by the next one, or by the store", async () => {
  const folder = await newFolder("empty-store");
  const disk = join(folder, "disk");
  await mkdir(disk);
  for (const name of ["monday", "tuesday"]) await killAt("/disk/", folder, ["backup", join(disk, name)]);
  expect(await readdir(disk)).toEqual([expect.stringMatching(/^tuesday\..*\.partial$/)]);
  await (await openStore(folder)).stop();
  expect(await readdir(disk)).toEqual([]);
});

async function onlyPasswordHash(folder: string): Promise<string> {
  const { db, close } = await openEmbedded(join(folder, "data", "database"));
  const accounts = await db.select().from(users).finally(close);
  expect(accounts).toMatchObject([{ email: "ana@example.com", role: "owner" }]);
  return accounts[0]?.passwordHash ?? "";
}
