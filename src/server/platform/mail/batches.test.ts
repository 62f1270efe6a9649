import { sql } from "drizzle-orm";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { deliverMail, deliverUrgentMail, recurringJobs } from "#server/app/jobs.ts";
import { signedIn } from "../../testing/accounts.ts";
import { startSmtpServer } from "../../testing/smtp-server.ts";
import { startTestStore } from "../../testing/test-store.ts";
import { startJobs } from "../jobs/recurring.ts";
import type { Services } from "../services/services.ts";
import { BATCH_SIZE, claimOldest, settle } from "./claims.ts";
import { type Mail, queueMail } from "./queue-mail.ts";
import { mailQueue } from "./tables.ts";
import { connectionsTo } from "./transport.ts";
import { dropUnsentMail, retryMailNow } from "./unsent-mail.ts";

const smtp = await startSmtpServer();
afterAll(smtp.close);
const store = await startTestStore({ settings: { LOG_LEVEL: "silent", SMTP_URL: smtp.url } });
const PATIENTLY = { timeout: 20_000 };

const mailOf = (fields: Partial<Mail>): Mail => ({
  to: "ana@example.cu",
  language: "es",
  subject: "Pedido",
  paragraphs: ["¡Hola!"],
  ...fields,
});
const queueMany = (length: number, fields: (n: number) => Partial<Mail> = () => ({})) =>
  store.db
    .insert(mailQueue)
    .values(Array.from({ length }, (_, n) => ({ mail: mailOf({ subject: `Pedido ${n}`, ...fields(n) }) })));
const queueUrgent = () => queueMail(store.db, store, mailOf({ subject: "Clave", isUrgent: true }));
const subjects = () => smtp.received.map(({ subject }) => subject);
const waiting = () =>
  store.db.select({ claimedAt: mailQueue.claimedAt, failures: mailQueue.failures }).from(mailQueue);

/** The server leaves each order mail unanswered until `resume`. */
function stallOrderMail(): { stalled: Promise<void>; resume(): void } {
  let resume = () => {};
  const resumed = new Promise<void>((resolve) => {
    resume = resolve;
  });
  const stalled = new Promise<void>((resolve) => {
    smtp.beforeTaking = ({ subject }) => {
      if (!subject.startsWith("Pedido")) return;
      resolve();
      return resumed;
    };
  });
  return { stalled, resume };
}

beforeEach(async () => {
  Object.assign(smtp, { received: [], refusals: [], connections: 0, beforeTaking: undefined });
  await store.db.delete(mailQueue);
});
afterEach(() => {
  vi.useRealTimers();
});

test("a backlog leaves once, over the connections allowed, and each topic's mails in order", async () => {
  const count = BATCH_SIZE + 20;
  await queueMany(count, (n) => ({ topic: `order:${Math.floor(n / 2)}` }));
  const { stalled, resume } = stallOrderMail();
  const stall = smtp.beforeTaking;
  smtp.beforeTaking = (mail) => (mail.subject === "Pedido 0" ? stall?.(mail) : undefined);
  const limited: Services = {
    ...store,
    config: { ...store.config, smtpUrl: `${smtp.url}?maxConnections=3` },
  };
  const delivery = deliverMail(limited);
  await stalled;
  await vi.waitFor(() => expect(subjects()).toContain("Pedido 3"), PATIENTLY);
  resume();
  await delivery;
  expect([subjects().length, new Set(subjects()).size, await waiting()]).toEqual([count, count, []]);
  expect(subjects().indexOf("Pedido 0")).toBeLessThan(subjects().indexOf("Pedido 1"));
  expect(smtp.connections).toBe(3);
});

test("a server on another machine gets fewer connections", () => {
  const servers = [{ host: "mail.example.cu" }, { url: "smtp://mail.example.cu" }, { host: "localhost" }];
  expect(servers.map(connectionsTo)).toEqual([2, 2, 4]);
});

test("a password reset passes thousands of mails and a stalled batch, and a stop gives the rest back", async () => {
  const { user } = await signedIn(store);
  await store.db.delete(mailQueue);
  await queueMany(2000);
  const { stalled, resume } = stallOrderMail();
  const jobs = recurringJobs.filter(({ name }) => name.startsWith("deliver-"));
  const stop = startJobs(
    jobs.map((job) => ({ ...job, everySeconds: 0.05 })),
    store,
  );
  try {
    await stalled;
    await store.visitor().post("/api/forgot-password", { email: user.email });
    await vi.waitFor(() => expect(smtp.received).toMatchObject([{ to: [user.email] }]), PATIENTLY);
  } finally {
    const stopped = stop();
    resume();
    await stopped;
  }
  // Besides the reset, only what the connections had under way.
  const sent = smtp.received.length - 1;
  expect(sent).toBeLessThanOrEqual(4);
  expect(await waiting()).toEqual(Array(2000 - sent).fill({ claimedAt: null, failures: 0 }));
});

test("an urgent mail that is claimed with others leaves before them", async () => {
  await queueMany(2);
  await queueUrgent();
  await deliverMail(store);
  expect(subjects()).toEqual(["Clave", "Pedido 0", "Pedido 1"]);
});

test.each([
  ["its wait is over", () => store.db.update(mailQueue).set({ dueAt: sql`now() - interval '1 second'` })],
  ["a test mail has left", () => retryMailNow(store.db)],
])("a refused urgent mail is still urgent when %s", async (_, makeDue) => {
  await queueMany(1);
  await queueUrgent();
  smtp.refusals.push("451 Try later");
  await deliverUrgentMail(store);
  expect(subjects()).toEqual([]);
  await makeDue();
  await deliverUrgentMail(store);
  expect(subjects()).toEqual(["Clave"]);
});

test("on a slow server a batch is cut short, so mail that was erased meanwhile does not leave", async () => {
  await queueMany(3, (n) => ({ topic: `order:${n}` }));
  const { stalled, resume } = stallOrderMail();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  const delivery = deliverMail(store);
  await stalled;
  await dropUnsentMail(store.db, ["order:1"]);
  vi.advanceTimersByTime(2000);
  resume();
  await delivery;
  expect([subjects(), await waiting()]).toEqual([["Pedido 0", "Pedido 2"], []]);
});

test("settling a batch twice leaves alone the claim that another process has made since", async () => {
  await queueMany(1);
  const batch = await claimOldest(store.db);
  await settle(store.db, batch, new Map());
  await store.db.update(mailQueue).set({ claimedAt: sql`now() + interval '1 second'` });
  await settle(store.db, batch, new Map());
  expect(await claimOldest(store.db)).toEqual([]);
});
