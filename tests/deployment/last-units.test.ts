import { EventEmitter, once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { checkOut, putInCart } from "#server/testing/fixtures.ts";
import { HttpClient, type Reply } from "#server/testing/http-client.ts";
import { newFolder, openStore } from "../../src/cli/testing/processes.ts";
import { query, startCluster } from "./support/postgres.ts";
import { at, RICE, storeWithRice } from "./support/shop.ts";

const WAVE = 20;
const BUYERS = 3 * WAVE;
const STOCK = 45;

const cluster = await startCluster();

test("two processes sell the last units once each, through a killed process and a crash of PostgreSQL", async () => {
  const DATABASE_URL = await storeWithRice(cluster, STOCK);
  // A mail leaves the queue when it is sent, so the test keeps its own list.
  await query(
    DATABASE_URL,
    `create table queued (recipient text);
     create function note() returns trigger language plpgsql as
       $$ begin insert into public.queued values (new.mail ->> 'to'); return null; end $$;
     create trigger note after insert on mail_queue for each row execute function note()`,
  );
  const open = async () => openStore(await newFolder(), { DATABASE_URL });
  const [victim, survivor] = await Promise.all([open(), open()]);
  const urls = [victim.url, survivor.url];
  const buyers = await Promise.all(
    Array.from({ length: BUYERS }, async (_, number) => {
      const browser = new HttpClient(survivor.url);
      expect((await putInCart(browser, RICE)).status).toBe(200);
      return { number, browser, email: `buyer${number}@example.com` };
    }),
  );

  const events = new EventEmitter();
  const unanswered = new Set<string>();
  const toldToWait = new Set<number>();
  /** Sends one order to each process in turn, with the same key, until it is placed or refused. */
  async function buy({ number, browser, email }: (typeof buyers)[number]): Promise<Reply> {
    for (let turn = number; ; turn++) {
      const url = urls[turn % 2] ?? "";
      const reply = await checkOut(at(url, browser), { email }, `key-${number}`).catch(
        () => void unanswered.add(url),
      );
      if (reply && reply.status !== 503) {
        events.emit("answered");
        return reply;
      }
      if (reply) {
        expect(reply.headers.get("Retry-After")).toBe("5");
        if (toldToWait.add(number).size >= WAVE) events.emit("many waiting");
      }
      await pause(100);
    }
  }
  const wave = (index: number) => Promise.all(buyers.slice(index * WAVE, (index + 1) * WAVE).map(buy));

  // Each blow falls at a wave's first answer, with the rest of its orders under way.
  const first = wave(0);
  await once(events, "answered");
  await victim.stop("SIGKILL");
  await first;
  urls[0] = (await open()).url;

  const manyWaiting = once(events, "many waiting");
  const second = wave(1);
  await once(events, "answered");
  await cluster.crash();
  const third = wave(2);
  await manyWaiting;
  await cluster.start();
  const replies = (await Promise.all([first, second, third])).flat();

  expect([...unanswered]).toEqual([victim.url]);
  const served = buyers.filter(({ number }) => replies[number]?.status === 200);
  expect(served).toHaveLength(STOCK);
  expect(replies.filter(({ status }) => status !== 200)).toMatchObject(
    Array(BUYERS - STOCK).fill({
      status: 422,
      body: { unavailableProducts: [{ id: RICE.id, available: 0 }] },
    }),
  );

  const column = async (text: string) => (await query(DATABASE_URL, text)).flatMap(Object.values).sort();
  const confirmed = replies.flatMap(({ body }) => body.payform?.transaction.reference ?? []).sort();
  expect(await column("select reference from orders")).toEqual(confirmed);
  expect(await column("select reference from stock_movements join orders on orders.id = order_id")).toEqual(
    confirmed,
  );
  expect(
    await query(
      DATABASE_URL,
      "select stock::float8, (select sum(change)::float8 from stock_movements) as moved from products",
    ),
  ).toEqual([{ stock: 0, moved: -STOCK }]);
  expect(await column("select recipient from queued where recipient like 'buyer%'")).toEqual(
    served.map(({ email }) => email).sort(),
  );
  expect((await survivor.stop()).err).not.toContain('"level":50');
});
