import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { DAY, HOUR } from "#domain/time/durations.ts";
import { deliverMail } from "#server/app/jobs.ts";
import { loadSettings } from "#server/terms/settings/row.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { signedIn } from "../../testing/accounts.ts";
import { addProduct, checkOut, putInCart } from "../../testing/fixtures.ts";
import { advanceOrder } from "../../testing/orders.ts";
import { startSmtpServer } from "../../testing/smtp-server.ts";
import { startTestStore } from "../../testing/test-store.ts";
import { type Config, readConfig } from "../config.ts";
import { queryRows } from "../database/database.ts";
import { readMigrations } from "../database/migrations.ts";
import type { Services } from "../services/services.ts";
import { sendDueMail } from "./deliver-mail.ts";
import { mailFolder, sweepMailFiles } from "./mail-files.ts";
import { type Mail, queueMail } from "./queue-mail.ts";
import { secondsUntilRetry } from "./retries.ts";
import { mailQueue } from "./tables.ts";
import { mailServer } from "./transport.ts";
import { countUnsentMail, retryMailNow, sweepHeldMail } from "./unsent-mail.ts";

const smtp = await startSmtpServer();
afterAll(smtp.close);
const store = await startTestStore({ settings: { LOG_LEVEL: "silent" } });
const withSmtp = (config: Partial<Config> = {}): Services => ({
  ...store,
  config: { ...store.config, smtpUrl: smtp.url, ...config },
});

const MAIL: Mail = {
  to: "ana@example.cu",
  language: "es",
  subject: "Tu pedido llegó",
  paragraphs: ["¡Hola!"],
};
const queue = (fields: Partial<Mail> = {}) =>
  store.db.transaction((tx) => queueMail(tx, store, { ...MAIL, ...fields }));
const keptMail = () => queryRows(store.db, sql`select mail, failures, reason from mail_queue order by id`);
const letHourPass = () =>
  store.db.execute(
    sql`update mail_queue set due_at = due_at - interval '1 hour', claimed_at = claimed_at - interval '1 hour'`,
  );

beforeEach(async () => {
  Object.assign(smtp, { received: [], refusals: [], isSilent: false });
  await store.db.delete(mailQueue);
  await store.db
    .update(storeSettings)
    .set({ name: "La Ñapa, S.R.L.", email: "tienda@example.cu", mailAccount: null });
});

test("a mail goes out from the store as text and HTML, and nothing of it stays in the queue", async () => {
  const action = { label: "Ver el pedido", url: `${store.url}/order/abc?a=1&b=2` };
  await queue({ action });
  expect(smtp.received).toEqual([]);
  await deliverMail(withSmtp());
  expect(smtp.received).toMatchObject([
    {
      envelopeTo: [MAIL.to],
      from: { name: "La Ñapa, S.R.L.", address: "tienda@example.cu" },
      subject: MAIL.subject,
      text: expect.stringContaining("¡Hola!"),
      html: expect.stringContaining('/order/abc?a=1&amp;b=2"'),
      links: [action.url],
    },
  ]);
  expect(await keptMail()).toEqual([]);
});

test("MAIL_FROM is the sender, and replies still reach the store", async () => {
  await queue();
  await deliverMail(withSmtp({ mailFrom: readConfig({ MAIL_FROM: "envios@example.cu" }).mailFrom }));
  expect(smtp.received[0]?.from?.address).toBe("envios@example.cu");
  expect(smtp.received[0]?.headers["reply-to"]).toContain("<tienda@example.cu>");
  expect(() => readConfig({ MAIL_FROM: "La tienda" })).toThrow("MAIL_FROM must be a mail address");
});

test("a transaction that rolls back sends nothing", async () => {
  const failing = store.db.transaction(async (tx) => {
    await queueMail(tx, store, MAIL);
    throw new Error("Sold out");
  });
  await expect(failing).rejects.toThrow("Sold out");
  expect(await keptMail()).toEqual([]);
});

test("people's text stays text in the HTML and in the headers", async () => {
  const twoLines = "Ana\r\nBcc: other@example.com";
  await queue({ subject: twoLines, paragraphs: ['<b>"A" & B</b>\nC'], headers: { "X-Note": twoLines } });
  await deliverMail(withSmtp());
  const [mail] = smtp.received;
  expect(mail).toMatchObject({ envelopeTo: [MAIL.to], subject: "Ana Bcc: other@example.com" });
  expect(mail?.headers).not.toHaveProperty("bcc");
  expect(mail?.html).toContain("<p>&lt;b&gt;&quot;A&quot; &amp; B&lt;/b&gt;<br>C</p>");
});

test.each([
  "451 Try later",
  "554 5.7.1 Relay access denied",
  "550 relay not permitted",
  "550 Sender verify failed",
  "550 5.1.0 <tienda@example.cu>: Sender address rejected: User unknown in local recipient table",
  "553 sorry, that domain isn't in my list of allowed rcpthosts",
  "550 Administrative prohibition",
])("after %s the mail waits, lets others by, and is then sent once", async (refusal) => {
  smtp.refusals.push(refusal);
  await queue();
  await deliverMail(withSmtp());
  await queue({ to: "luis@example.cu" });
  await deliverMail(withSmtp());
  expect(smtp.received.flatMap(({ to }) => to)).toEqual(["luis@example.cu"]);
  await letHourPass();
  await deliverMail(withSmtp());
  expect(smtp.received.flatMap(({ to }) => to)).toEqual(["luis@example.cu", MAIL.to]);
  expect(await keptMail()).toEqual([]);
});

test("a server that never answers times out, and the mail is kept", async () => {
  smtp.isSilent = true;
  await queue();
  await deliverMail(withSmtp({ smtpUrl: `${smtp.url}?greetingTimeout=50` }));
  expect(await keptMail()).toEqual([{ mail: MAIL, failures: 1, reason: "Error: Greeting never received" }]);
});

test("an address that does not exist is given up at once, and the log says why", async () => {
  const logged = vi.spyOn(store.log, "error");
  smtp.refusals.push(`550 5.1.1 No such user ${MAIL.to}`);
  await queue();
  await deliverMail(withSmtp());
  expect(await keptMail()).toEqual([]);
  const reason = expect.stringContaining("No such user (recipient)");
  expect(logged).toHaveBeenCalledWith({ reason }, "gave up sending a mail");
});

test("waits double from 30 s to half an hour, and end after three days", () => {
  const waits = Array.from({ length: 1000 }, (_, n) => secondsUntilRetry(n + 1, new Error("Down")) ?? 0);
  expect(waits.slice(0, 8)).toEqual([30, 60, 120, 240, 480, 960, 1800, 1800]);
  expect(Math.floor(waits.reduce((a, b) => a + b) / 86_400)).toBe(3);
});

test("a mail that was being sent when the power went is sent later, and no sooner for a good test", async () => {
  await queue();
  // The settings are read again after each claim, and this delivery never gets past that.
  await new Promise<void>((died) => {
    const hang = () => new Promise<never>(() => died());
    void sendDueMail(
      withSmtp(),
      vi.fn(hang).mockImplementationOnce(() => loadSettings(store.db) as never),
    );
  });
  await retryMailNow(store.db);
  await deliverMail(withSmtp());
  expect(smtp.received).toHaveLength(0);
  await letHourPass();
  await deliverMail(withSmtp());
  expect(smtp.received).toHaveLength(1);
});

test("deliveries that run at once send each mail once", async () => {
  const addresses = Array.from({ length: 6 }, (_, n) => `persona${n}@example.cu`);
  for (const to of addresses) await queue({ to });
  await Promise.all([1, 2, 3].map(() => deliverMail(withSmtp())));
  expect(smtp.received.flatMap(({ to }) => to).sort()).toEqual(addresses);
});

describe("an upgrade from pg-boss's queue", () => {
  /** pg-boss 10.4.2 wrote the rows, each for an address that names its state. Never edit them. */
  async function upgrade(queues: string[]): Promise<void> {
    const rows = await readFile(join(import.meta.dirname, "pg-boss-jobs.json"), "utf8");
    const migration = readMigrations().find(({ name }) => name.endsWith("_mail_queue"));
    const before = [
      "drop table mail_queue",
      "create schema pgboss",
      "create type pgboss.job_state as enum ('created', 'retry', 'active', 'completed', 'cancelled', 'failed')",
      `create table pgboss.queue as select unnest('{${queues}}'::text[]) as name`,
      `create table pgboss.job as select * from json_to_recordset($$${rows}$$) as job (id uuid, name text,
         data jsonb, state pgboss.job_state, start_after timestamptz, started_on timestamptz, created_on timestamptz)`,
      // As if the upgrade came just after the last row was written.
      `update pgboss.job set started_on = started_on + age,
         start_after = case when (data->>'failures')::int > 0 then start_after + age else start_after end
       from (select now() - max(created_on) as age from pgboss.job) as latest`,
    ];
    await store.db.transaction(async (tx) => {
      for (const statement of [...before, ...(migration?.statements ?? [])])
        await tx.execute(sql.raw(statement));
    });
  }
  const sent = () => smtp.received.map(({ to }) => to[0]?.split("@")[0]);

  test("keeps each mail as it stood, and leaves nothing behind", async () => {
    await upgrade(["mail"]);
    expect(await queryRows(store.db, sql`select from pg_namespace where nspname = 'pgboss'`)).toEqual([]);
    expect(await countUnsentMail(store.db)).toEqual({
      held: 1,
      failing: 1,
      reason: expect.stringContaining("451 Try later"),
    });
    const earlier = { ...withSmtp(), now: () => new Date("2026-01-01") };
    await deliverMail(earlier);
    expect(sent()).toEqual(["held", "abandoned", "queued"]);
    await letHourPass();
    await deliverMail(earlier);
    expect(sent().slice(3)).toEqual(["retrying", "sending"]);
    expect(await keptMail()).toEqual([]);
  });

  test("takes only the mail from a schema in which another program has a queue", async () => {
    await upgrade(["mail", "invoices"]);
    expect([(await keptMail()).length, await queryRows(store.db, sql`select from pgboss.job`)]).toEqual([
      5,
      [],
    ]);
    await store.db.execute(sql`drop schema pgboss cascade`);
  });
});

test("with no SMTP server the mail is a file, and the log says so", async () => {
  const logged = vi.spyOn(store.log, "warn");
  await queue();
  expect(await store.mailbox(MAIL.to)).toMatchObject([{ subject: MAIL.subject }]);
  const file = expect.stringMatching(/[/\\]mail[/\\].+\.eml$/);
  expect(logged).toHaveBeenCalledWith({ file }, expect.stringContaining("SMTP_URL is not set"));
});

test("with nothing to do, the queue does not write to the database", async () => {
  // Every write takes a transaction id. The ids are shared by a whole server, so they are read from inside.
  const written = await store.db.transaction(async (db) => {
    await deliverMail({ ...store, db });
    return queryRows(db, sql`select pg_current_xact_id_if_assigned() as id`);
  });
  expect(written).toEqual([{ id: null }]);
});

test("a password goes to another machine only encrypted, unless the settings say otherwise", () => {
  const requiresTls = (smtpUrl: string) =>
    mailServer({ ...store.config, smtpUrl }, { mailAccount: null })?.requireTLS;
  const urls = [
    "smtp://a:b@mail.example.cu",
    "smtp://mail.example.cu",
    "smtp://a:b@127.0.0.1",
    "smtp://a:b@mail.example.cu?requireTLS=false",
  ];
  expect(urls.map(requiresTls)).toEqual([true, false, false, undefined]);
});

test("mail files are swept after a week, and no other file is", async () => {
  await queue({ to: "viejo@example.cu" });
  await store.mailbox("viejo@example.cu");
  const other = join(mailFolder(store.config.dataDir), "0 guardado.eml");
  await writeFile(other, "");
  const afterDays = async (days: number) => {
    store.advance(days * DAY);
    await sweepMailFiles(store);
    await sweepHeldMail(store);
    return [(await store.mailbox("viejo@example.cu")).length, (await keptMail()).length];
  };
  expect([await afterDays(6), await afterDays(2)]).toEqual([
    [1, 1],
    [0, 0],
  ]);
  expect(existsSync(other)).toBe(true);
});

describe("a real store with no mail server", () => {
  const PATH = "/api/admin/settings/mail";
  const account = {
    host: "127.0.0.1",
    port: new URL(smtp.url).port,
    user: "tienda",
    password: "p@ss",
    from: "avisos@example.cu",
  };
  let owner: Awaited<ReturnType<typeof signedIn>>;
  beforeAll(async () => {
    owner = await signedIn(store, { role: "owner" });
  });
  const read = async () => (await owner.get(PATH)).body.data;
  const save = async (fields = {}) =>
    owner.send("PUT", PATH, { ...account, version: (await read()).version, ...fields });
  const sendsMail = async () => (await owner.get("/api/settings/store-info")).body.data.sends_mail;

  test("says so to its owner, and claims to nobody that a mail left", async () => {
    expect([await sendsMail(), (await owner.get("/api/admin/today")).body.data.checklist.done.mail]).toEqual([
      false,
      false,
    ]);
    const { id: product_id } = await addProduct(store, "Café", { stock: 0 });
    for (const path of [
      "forgot-password",
      "newsletter/subscriptions",
      "stock-alerts",
      "user/email-confirmation",
    ]) {
      const { body } = await owner.post(`/api/${path}`, { email: "ana@example.cu", product_id });
      expect(body.message, path).toContain("aún no envía correos");
    }
  });

  test("saves no account that cannot send, and names the cause", async () => {
    expect((await save({ password: "otra" })).body.message).toContain("no aceptó el usuario o la contraseña");
    smtp.refusals.push("550 relay not permitted");
    expect((await save()).body.message).toMatch(/rechazó el correo.*relay not permitted/);
    expect([await sendsMail(), (await read()).account]).toEqual([false, null]);
  });

  test("sends what is still useful once its owner has set one up", async () => {
    const rice = await addProduct(store, "Arroz");
    async function order(email: string): Promise<number> {
      const buyer = store.visitor();
      await putInCart(buyer, rice);
      return (await checkOut(buyer, { email })).body.payform.transaction.id;
    }
    await order("abierto@example.cu");
    const cancelled = await order("cancelado@example.cu");
    await store.visitor().post("/api/forgot-password", { email: owner.user.email });
    await deliverMail(store);
    await advanceOrder(store, cancelled, "cancelled");
    await deliverMail(store);
    store.advance(2 * HOUR);
    expect((await read()).held).toBe(4);

    expect((await save()).status).toBe(200);
    await deliverMail(store);
    expect(smtp.received.map(({ to, subject }) => [to[0], subject.split(": ").at(-1)]).sort()).toEqual(
      [
        [owner.user.email, "Correo de prueba"],
        [owner.user.email, "nuevo"],
        ["abierto@example.cu", "lo recibimos"],
        ["cancelado@example.cu", "cancelado"],
      ].sort(),
    );
    expect(smtp.received[1]?.from?.address).toBe(account.from);
    expect([await sendsMail(), await keptMail()]).toEqual([true, []]);
  });

  test("keeps the password to itself, and to the server that it was typed for", async () => {
    await save();
    expect((await save({ password: "", from: "otra@example.cu" })).status).toBe(200);
    expect(Object.keys((await save({ password: "", host: "localhost" })).body.errors)).toEqual(["password"]);
    for (const path of [PATH, "/api/admin/settings", "/api/admin/log", "/api/frame"])
      expect(JSON.stringify((await owner.get(path)).body)).not.toContain("p@ss");
  });

  test("shows in Today a mail that could not leave, and a good test sends it at once", async () => {
    await save();
    smtp.refusals.push("550 Sender verify failed");
    await queue();
    await deliverMail(store);
    expect((await owner.get("/api/admin/today")).body.data.attention.mail_failing).toBe(1);
    expect((await read()).failure).toContain("Sender verify failed");
    expect((await owner.post(`${PATH}/test`)).status).toBe(200);
    await deliverMail(store);
    expect(smtp.received.at(-1)?.subject).toBe(MAIL.subject);
  });

  test("lets SMTP_URL win over a saved account", async () => {
    await save();
    await store.db.execute(
      sql`update store_settings set mail_account = mail_account || '{"password": "stale"}'`,
    );
    await queue();
    await deliverMail(withSmtp());
    expect(smtp.received.at(-1)).toMatchObject({
      subject: MAIL.subject,
      from: { address: "tienda@example.cu" },
    });
  });
});

test("mail about erased people never leaves, whether it waits for its first try or for another", async () => {
  const user = await signedIn(store);
  await user.post("/api/user/email-confirmation");
  await putInCart(user, await addProduct(store, "Sal"));
  const { id } = (await checkOut(user)).body.payform.transaction;
  await queue();
  smtp.refusals.push(...(await keptMail()).map(() => "451 try later"));
  await deliverMail(withSmtp());
  await advanceOrder(store, id, "cancelled");
  expect((await user.delete("/api/user/account")).status).toBeLessThan(300);
  await letHourPass();
  await deliverMail(withSmtp());
  expect(smtp.received.map(({ subject }) => subject)).toEqual([MAIL.subject]);
});
