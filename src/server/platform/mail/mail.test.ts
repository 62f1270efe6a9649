import { sql } from "drizzle-orm";
import { beforeEach, expect, test, vi } from "vitest";
import type { Services } from "../../services.ts";
import { storeSettings } from "../../settings/tables.ts";
import { startSmtpServer } from "../../testing/smtp-server.ts";
import { startTestStore } from "../../testing/test-store.ts";
import { type Config, readConfig } from "../config.ts";
import { queryRows } from "../database/database.ts";
import { MAIL_QUEUE, queueOn, recoverAbandonedJobs } from "../jobs/queue.ts";
import { deliverMail } from "./deliver-mail.ts";
import { type Mail, queueMail } from "./queue-mail.ts";
import { secondsUntilRetry } from "./retries.ts";

const smtp = await startSmtpServer();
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
const keptJobs = () =>
  queryRows(store.db, sql`select data from pgboss.job union all select data from pgboss.archive`);
const letHourPass = () =>
  store.db.execute(
    sql`update pgboss.job set start_after = start_after - interval '1 hour', started_on = started_on - interval '1 hour'`,
  );

beforeEach(async () => {
  Object.assign(smtp, { received: [], refusals: [], isSilent: false });
  await store.db.execute(sql`delete from pgboss.job`);
  await store.db.update(storeSettings).set({ name: "La Ñapa, S.R.L.", email: "tienda@example.cu" });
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
  expect(await keptJobs()).toEqual([]);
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
  expect(await keptJobs()).toEqual([]);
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

test.each(["451 Try later", "554 5.7.1 Relay access denied"])(
  "after %s the mail waits, lets others by, and is then sent once",
  async (refusal) => {
    smtp.refusals.push(refusal);
    await queue();
    await deliverMail(withSmtp());
    await queue({ to: "luis@example.cu" });
    await deliverMail(withSmtp());
    expect(smtp.received.flatMap(({ to }) => to)).toEqual(["luis@example.cu"]);
    await letHourPass();
    await deliverMail(withSmtp());
    expect(smtp.received.flatMap(({ to }) => to)).toEqual(["luis@example.cu", MAIL.to]);
    expect(await keptJobs()).toEqual([]);
  },
);

test("a server that never answers times out, and the mail is kept", async () => {
  smtp.isSilent = true;
  await queue();
  await deliverMail(withSmtp({ smtpUrl: `${smtp.url}?greetingTimeout=50` }));
  expect(await keptJobs()).toEqual([{ data: { mail: MAIL, failures: 1 } }]);
});

test("an address that does not exist is given up at once, and the log says why", async () => {
  const logged = vi.spyOn(store.log, "error");
  smtp.refusals.push(`550 5.1.1 No such user ${MAIL.to}`);
  await queue();
  await deliverMail(withSmtp());
  expect(await keptJobs()).toEqual([]);
  const reason = expect.stringContaining("No such user (recipient)");
  expect(logged).toHaveBeenCalledWith({ reason }, "gave up sending a mail");
});

test("waits double from 30 s to half an hour, and end after three days", () => {
  const waits = Array.from({ length: 1000 }, (_, n) => secondsUntilRetry(n + 1, new Error("Down")) ?? 0);
  expect(waits.slice(0, 8)).toEqual([30, 60, 120, 240, 480, 960, 1800, 1800]);
  expect(Math.floor(waits.reduce((a, b) => a + b) / 86_400)).toBe(3);
});

test("a mail that was being sent when the power went is sent later", async () => {
  await queue();
  await (await queueOn(store.db)).fetch(MAIL_QUEUE);
  await recoverAbandonedJobs(store);
  await deliverMail(withSmtp());
  expect(smtp.received).toHaveLength(0);
  await letHourPass();
  await recoverAbandonedJobs(store);
  await deliverMail(withSmtp());
  expect(smtp.received).toHaveLength(1);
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
    await recoverAbandonedJobs({ db });
    return queryRows(db, sql`select pg_current_xact_id_if_assigned() as id`);
  });
  expect(written).toEqual([{ id: null }]);
});
