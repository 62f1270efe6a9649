import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "#domain/time/durations.ts";
import { writeBackupFile } from "#server/office/backup/format.ts";
import { type Config, readConfig } from "#server/platform/config.ts";
import { startSmtpServer } from "#server/testing/smtp-server.ts";
import { newFolder } from "../testing/processes.ts";
import { checkAddress } from "./address.ts";
import { checkClock, type Witness } from "./clock.ts";
import { examine } from "./examine.ts";
import type { Finding } from "./finding.ts";
import type { Records } from "./records.ts";

const smtp = await startSmtpServer();
afterAll(smtp.close);
afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

const RECORDS: Records = {
  settings: { isDemo: false, mailAccount: null },
  mark: "this store",
  unsentMail: { held: 0, failing: 0, reason: null },
  backupProblem: null,
  ahead: { database: 0, newestRow: null },
  serverFolder: null,
};

const brief = (findings: Finding[] = []): string =>
  findings.map(({ state, text }) => `${state}: ${text}`).join("\n");

async function newConfig(settings = {}): Promise<Config> {
  return readConfig({ DATA_DIR: await newFolder(), BACKUP_DIR: await newFolder(), ...settings });
}

async function found(subject: string, config: Config, records: Partial<Records> = {}): Promise<string> {
  return brief((await examine(config, { kind: "read", records: { ...RECORDS, ...records } }))[subject]);
}

function addBackup({ backupDir }: Config, age: number): Promise<void> {
  const createdAt = new Date(Date.now() - age).toISOString();
  return writeBackupFile(join(backupDir, `${age}.backup`), { migration: "", createdAt }, async () => {});
}

function pretendDisks(fields: Partial<fs.StatsFs>, apart?: string): void {
  const { stat } = fs.promises;
  const roomy = { type: 0xef53, bsize: 1024 ** 2, blocks: 9000, bavail: 8000, files: 0 };
  vi.spyOn(fs.promises, "statfs").mockResolvedValue({ ...fs.statfsSync("."), ...roomy, ...fields });
  vi.spyOn(fs.promises, "stat").mockImplementation(async (path, options) =>
    Object.assign((await stat(path, options)) ?? fs.statSync(path), path === apart && { dev: 255n }),
  );
  syncBuiltinESMExports();
}

test("the demo is no real store", async () => {
  const settings = { isDemo: true, mailAccount: null };
  expect(await found("Store", await newConfig(), { settings })).toContain("mend: This is the demo");
});

test("a backup must be recent, readable, and on another disk that is not memory", async () => {
  const config = await newConfig();
  pretendDisks({}, config.backupDir);
  await addBackup(config, 3 * DAY);
  fs.writeFileSync(join(config.backupDir, "broken.backup"), "?");
  expect(await found("Backups", config)).toMatch(/^mend: The newest backup is 3 days old/);
  await addBackup(config, 20 * HOUR);
  expect(await found("Backups", config)).toMatch(/^ok: .* 20 hours old\.\nok: .*another device/);
  const backupProblem = { es: "", en: "No room." };
  expect(await found("Backups", config, { backupProblem })).toContain(
    "mend: The last daily backup failed: No room.",
  );

  const onPostgres = { ...config, databaseUrl: "postgres://localhost/jabita" };
  expect(await found("Backups", onPostgres)).toContain("unknown: PostgreSQL does not tell");
  expect(await found("Backups", onPostgres, { serverFolder: config.backupDir })).toMatch(/mend: .*same disk/);
  vi.restoreAllMocks();
  pretendDisks({ type: 0x01021994 }, config.backupDir);
  expect(await found("Backups", config)).toMatch(/mend: .* is in memory/);
});

test.each([
  [{}, /^ok: .* 7\.8 GB free\.\nok/],
  [{ bavail: 300 }, /^mend: .* 300 MB free, and needs 500 MB\.\nok/],
  [{ bavail: 50 }, /\nmend: .* 50 MB free, and needs 100 MB/],
  [{ files: 9000, ffree: 3 }, /^mend: .*no more files/],
  [{ blocks: 0, bavail: 0 }, /^unknown/],
])("the room on a disk with %j", async (disk, finding) => {
  pretendDisks(disk);
  expect(await found("Space", await newConfig())).toMatch(finding);
});

test("held and failing mail is reported, without the password that a server quoted", async () => {
  const held = { held: 2, failing: 0, reason: null };
  expect(await found("Mail", await newConfig(), { unsentMail: held })).toMatch(
    /^mend: No mail server.*holds 2 mails/,
  );
  const unsentMail = { held: 0, failing: 3, reason: `535 Bad p@ss ${btoa("\0tienda\0p@ss")}` };
  expect(await found("Mail", await newConfig({ SMTP_URL: smtp.url }), { unsentMail })).toMatch(
    /^ok: .*\nmend: 3 mails could not leave. The last answer: 535 Bad \(password\) \(password\)$/,
  );
});

test.each([
  [90, 30, "ok"],
  [90, 10, "mend"],
  [6, 3, "ok"],
])("a certificate of %i days with %i left: %s", (life, left, state) => {
  const to = Date.now() + left * DAY;
  const answer = {
    status: 200,
    localAddress: "",
    remoteAddress: "",
    certificate: { from: to - life * DAY, to },
  };
  const config = readConfig({ PUBLIC_URL: "https://tienda.example.cu" });
  expect(checkAddress(config, answer, {}).at(-1)?.state).toBe(state);
});

test.each<[Witness["kind"], number, boolean | null, string]>([
  ["past", -DAY, null, "unknown"],
  ["past", 5 * MINUTE, true, "mend"],
  ["clock", 900, null, "unknown"],
  ["clock", 900, false, "mend"],
  ["another machine's clock", 0, null, "ok"],
  ["another machine's clock", -5 * MINUTE, true, "mend"],
])(
  "the clock, when a witness (%s) is %i ms ahead and the system's sync is %s: %s",
  (kind, ahead, isInSync, state) => {
    expect(checkClock([{ name: "it", kind, ahead }], isInSync)).toMatchObject([{ state }]);
  },
);

test("a record or a backup from the future shows a clock that is behind", async () => {
  const config = await newConfig();
  await addBackup(config, -3 * DAY);
  expect(await found("Clock", config, { ahead: { database: 0, newestRow: 5 * HOUR } })).toMatch(
    /5 hours behind the store's newest record.*\n.*3 days behind the newest backup/,
  );
});
