import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eq, sql } from "drizzle-orm";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import * as limits from "#domain/store/limits.ts";
import { DAY } from "#domain/time/durations.ts";
import { restoreBackup } from "#server/office/backup/restore-backup.ts";
import { writeBackup } from "#server/office/backup/write-backup.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { order, type TestOrder } from "#server/testing/payments.ts";
import { plainPicture } from "#server/testing/pictures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { sweepOrderPictures } from "../pictures/sweep.ts";
import { orderPictures, orders } from "../records/tables.ts";

const { store, merchant, rice, view, books, asMerchant, mails } = await startPayingStore();
const restored = await startTestStore({ seed: async () => {} });
const receipt = await plainPicture("green");

const attach = ({ buyer, link }: TestOrder, file: Uint8Array = receipt) =>
  buyer.post(`${link}/transfer/pictures`, file, { "Content-Type": "image/*" });
const kept = ({ id }: TestOrder, { db } = store) =>
  db.select().from(orderPictures).where(eq(orderPictures.orderId, id));
const blank = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: "white" } });

async function withPicture(): Promise<TestOrder> {
  const placed = await order(store, "transfer", rice);
  expect((await attach(placed)).body.status).toBe("reported");
  return placed;
}

async function confirm(placed: TestOrder): Promise<void> {
  await asMerchant(placed, "payments", { amount: (await books(placed)).due, method: "transfer" });
}

test("a picture alone reports the transfer, once however often it is sent", async () => {
  const placed = await withPicture();
  await attach(placed);
  expect((await view(placed)).payment).toMatchObject({ status: "reported", transfer_pictures: 1 });
  const waiting = (await merchant.get("/api/admin/orders?attention=transfer_reported")).body.data.data;
  expect(waiting).toMatchObject([{ id: placed.id, reported_transfer: "", reported_amount: waiting[0].due }]);
  const news = (await mails(placed, merchant.user.email)).filter(({ subject }) =>
    subject.includes("transferencia"),
  );
  expect(news).toMatchObject([{ text: expect.stringContaining("foto del comprobante") }]);
});

test("transfers with only a picture are recorded with no receipt, and a picture keeps a number", async () => {
  const [first, second, numbered] = [await withPicture(), await withPicture(), await withPicture()];
  await numbered.buyer.post(`${numbered.link}/transfer`, { transaction_number: "KW1" });
  await attach(numbered, await plainPicture("red"));
  for (const [placed, number] of [
    [first, null],
    [second, null],
    [numbered, "KW1"],
  ] as const) {
    await confirm(placed);
    expect(await books(placed)).toMatchObject({
      due: 0,
      reported_transfer: null,
      ledger: [{ receipt: number }],
    });
  }
});

test("only staff and owners get it, and no cache keeps it", async () => {
  const placed = await withPicture();
  const [{ url }] = (await books(placed)).transfer_pictures;
  const { status, headers } = await (await signedIn(store, { role: "staff" })).get(url);
  expect([status, headers.get("Content-Type"), headers.get("Cache-Control")]).toEqual([
    200,
    "image/webp",
    "private, no-store",
  ]);
  expect((await (await signedIn(store, { role: "courier" })).get(url)).status).toBe(403);
  expect((await placed.buyer.get(url)).status).toBe(401);
  expect((await merchant.get(url.replace(`/orders/${placed.id}/`, "/orders/1/"))).status).toBe(404);
  expect(JSON.stringify(await view(placed))).not.toContain("transfer-pictures");
  expect(await store.media.originals.list()).toEqual([]);
});

test("it is kept upright and without metadata, and even noise is kept small", async () => {
  const placed = await order(store, "transfer", rice);
  await attach(
    placed,
    await blank(3200, 800)
      .withExif({ IFD0: { Artist: "Yanet" } })
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer(),
  );
  await attach(
    placed,
    await sharp(randomBytes(1200 * 1200 * 3), { raw: { width: 1200, height: 1200, channels: 3 } })
      .png()
      .toBuffer(),
  );
  const [photo, noise] = await kept(placed);
  const { format, width, height, exif } = await sharp(photo?.content ?? undefined).metadata();
  expect([format, width, height, exif]).toEqual(["webp", 400, 1600, undefined]);
  expect(noise?.content?.length).toBeLessThanOrEqual(limits.MAX_KEPT_TRANSFER_PICTURE_BYTES);
});

test("what is no picture, or is too large, is refused with its cause and reports nothing", async () => {
  const placed = await order(store, "transfer", rice);
  const files: [Uint8Array, string][] = [
    [Buffer.from("%PDF-1.7"), "PDF"],
    [Buffer.from("\0\0\0\x18ftypheic"), "HEIC"],
    [Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>'), "no es una foto"],
    [receipt.subarray(0, 40), "no es una foto"],
    [Buffer.alloc(0), "no es una foto"],
    [await blank(8001, 8000).png({ compressionLevel: 1 }).toBuffer(), "64 megapíxeles"],
  ];
  for (const [file, cause] of files)
    expect((await attach(placed, file)).body.errors).toEqual({ picture: [expect.stringContaining(cause)] });
  expect((await attach(placed, Buffer.alloc(limits.MAX_ORDER_PICTURE_BYTES + 1))).status).toBe(413);
  expect((await view(placed)).payment).toMatchObject({ status: "waiting", transfer_pictures: 0 });
  expect((await attach(await order(store, "cash", rice))).status).toBe(409);
});

test("an order takes five pictures, and twenty tries an hour", async () => {
  const placed = await order(store, "transfer", rice);
  const statuses = [];
  for (let shade = 0; shade < 21; shade++)
    statuses.push((await attach(placed, await plainPicture(`rgb(${shade * 12},0,0)`))).status);
  expect(statuses).toEqual([...Array(5).fill(200), ...Array(15).fill(422), 429]);
});

test("its buyer's download has it", async () => {
  const [placed, user] = [await withPicture(), await signedIn(store)];
  await store.db.update(orders).set({ userId: user.user.id }).where(eq(orders.id, placed.id));
  const content = Buffer.from((await kept(placed))[0]?.content ?? []).toString("base64");
  expect((await user.get("/api/user/data")).body.orders).toMatchObject([
    { transfer_pictures: [{ url: `data:image/webp;base64,${content}` }] },
  ]);
});

test("a backup carries it, and it is erased with the order's people", async () => {
  const placed = await withPicture();
  const folder = await mkdtemp(join(tmpdir(), "jabita-pictures-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeBackup(store, join(folder, "backup"));
  await restoreBackup(restored, join(folder, "backup"));
  expect(await kept(placed, restored)).toEqual([(await kept(placed))[0]]);
  for (const deed of ["cancel", "erasure"]) await placed.buyer.post(`${placed.link}/${deed}`);
  expect(await kept(placed)).toEqual([]);
});

test("unpaid orders share a limit, and their pictures go a week after they are cancelled", async () => {
  const [abandoned, paid, refused] = [
    await withPicture(),
    await withPicture(),
    await order(store, "transfer", rice),
  ];
  await confirm(paid);
  await store.db.execute(sql`insert into ${orderPictures} (order_id, kind, hash, content, created_at)
    select ${abandoned.id}::int, 'transfer', n::text, '', now() from generate_series(1, ${limits.MAX_UNPAID_TRANSFER_PICTURES}::int) n`);
  for (const placed of [abandoned, paid]) await asMerchant(placed, "state", { state: "cancelled" });
  async function wait(days: number): Promise<void> {
    store.advance(days * DAY);
    await sweepOrderPictures(store);
  }
  await wait(6.9);
  expect((await attach(refused)).body.message).toContain("no podemos guardar más fotos");
  await wait(0.2);
  expect([(await kept(abandoned)).length, (await kept(paid)).length]).toEqual([0, 1]);
  expect((await attach(refused)).status).toBe(200);
});
