import { randomBytes } from "node:crypto";
import { eq } from "drizzle-orm";
import sharp from "sharp";
import { expect, test } from "vitest";
import { ORDER_LINKS_HEADER, SESSION_LINKS } from "#domain/orders/order-address.ts";
import { MAX_KEPT_PHOTO_BYTES, MAX_ORDER_PICTURE_BYTES, ORDER_PICTURE_DAYS } from "#domain/store/limits.ts";
import { DAY, HOUR } from "#domain/time/durations.ts";
import { formatHavanaTime } from "#domain/time/time-zone.ts";
import { signedIn } from "#server/testing/accounts.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { order, orderOfLines, type TestOrder } from "#server/testing/payments.ts";
import { plainPicture } from "#server/testing/pictures.ts";
import { sweepOrderPictures } from "../pictures/sweep.ts";
import { orderPictures } from "../records/tables.ts";

const { store, merchant, rice, view, books, asMerchant, mails, headlines } = await startPayingStore();
const [green, red] = [await plainPicture("green"), await plainPicture("red")];

const send = ({ id }: TestOrder, file: Uint8Array = green, from: HttpClient = merchant, query = "") =>
  from.post(`/api/admin/deliveries/${id}/photo${query}`, file, { "Content-Type": "image/*" });
const isKept = async (...sent: Parameters<typeof send>) => (await send(...sent)).body.data.is_kept;
const stored = async ({ id }: TestOrder) =>
  (await store.db.select().from(orderPictures).where(eq(orderPictures.orderId, id))).flatMap(
    ({ content }) => content ?? [],
  );
const stepBack = async (placed: TestOrder) =>
  asMerchant(placed, "step-back", { expected_history: (await books(placed)).history.length });
const pay = async (placed: TestOrder) =>
  asMerchant(placed, "payments", { amount: (await books(placed)).due, method: "cash" });

async function assign(
  { id }: TestOrder,
  courier: number | null,
  former: number | null = null,
): Promise<void> {
  const orders = [{ id, expected_courier_id: former }];
  expect(
    (await merchant.post("/api/admin/couriers/assignments", { courier_id: courier, orders })).status,
  ).toBe(200);
}

async function prepared(buyer?: HttpClient): Promise<TestOrder> {
  const placed = await orderOfLines(store, [[rice, 1]], {}, buyer);
  for (const state of ["confirmed", "preparing"]) await asMerchant(placed, "state", { state });
  return placed;
}

async function deliver(placed: TestOrder, received_by?: string): Promise<TestOrder> {
  expect((await asMerchant(placed, "state", { state: "delivered", received_by })).status).toBe(200);
  return placed;
}

test("the payer is told who received it and when, and their link shows the one photo", async () => {
  const placed = await deliver(await prepared(), "Caridad <vecina>");
  const at = new Date((await books(placed)).history.at(-1).at);
  expect([await isKept(placed), await isKept(placed), await isKept(placed, red)]).toEqual([
    true,
    true,
    false,
  ]);
  const { proof } = await view(placed);
  expect(proof).toEqual({
    at: at.toISOString(),
    received_by: "Caridad <vecina>",
    photo_url: expect.any(String),
  });
  for (const { status, headers } of [
    await store.visitor().get(proof.photo_url),
    await merchant.get((await books(placed)).photo.url),
  ])
    expect([status, headers.get("Content-Type"), headers.get("Cache-Control")]).toEqual([
      200,
      "image/webp",
      "private, no-store",
    ]);
  expect(await stored(placed)).toHaveLength(1);
  expect(await store.media.originals.list()).toEqual([]);
  expect(await headlines(placed)).toEqual(["lo recibimos", "entregado"]);
  const { text } = (await mails(placed, placed.email))[1] ?? {};
  expect(text).toContain(
    `Lo recibió: Caridad <vecina>\nEntregado (hora de Cuba): ${formatHavanaTime(at, "es")}`,
  );
  expect(text).toContain("foto de la entrega");
});

test("with neither a name nor a photo there is no proof, and a late photo gets one mail", async () => {
  const placed = await deliver(await prepared());
  expect(await view(placed)).not.toHaveProperty("proof");
  expect((await mails(placed, placed.email)).at(-1)?.text).not.toContain("foto");
  store.advance(HOUR);
  for (const _ of ["first", "repeat"]) await send(placed);
  expect(await headlines(placed)).toEqual(["lo recibimos", "entregado", "foto de la entrega"]);
  expect((await mails(placed, placed.email)).at(-1)?.text).not.toContain("USD");
});

test("a large photo is kept at 60 kB, upright and without its location, and what is no photo is refused", async () => {
  const placed = await deliver(await prepared());
  expect((await send(placed, Buffer.from("%PDF-1.7"))).body.errors.picture).toEqual([
    expect.stringContaining("PDF"),
  ]);
  expect((await send(placed, Buffer.alloc(MAX_ORDER_PICTURE_BYTES + 1))).status).toBe(413);
  const noise = await sharp(randomBytes(1200 * 900 * 3), { raw: { width: 1200, height: 900, channels: 3 } })
    .withExif({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "21/1 6/1 0/1" } })
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 95 })
    .toBuffer();
  expect((await sharp(noise).metadata()).exif).toBeDefined();
  await send(placed, noise);
  const [photo] = await stored(placed);
  const { width, height, exif } = await sharp(photo).metadata();
  expect([width / height, exif]).toEqual([0.75, undefined]);
  expect(photo?.length).toBeLessThanOrEqual(MAX_KEPT_PHOTO_BYTES);
});

test("a link opens only its own order's photo, and never a receipt", async () => {
  const [placed, other] = [await deliver(await prepared()), await order(store, "transfer", rice)];
  await send(placed);
  await other.buyer.post(`${other.link}/transfer/pictures`, red, { "Content-Type": "image/*" });
  const receipt = (await books(other)).transfer_pictures[0].url.split("/").pop();
  for (const id of [receipt, (await books(placed)).photo.id])
    expect((await other.buyer.get(`${other.link}/pictures/${id}`)).status).toBe(404);
  await merchant.send("DELETE", `/api/admin/orders/${other.id}/pictures/${receipt}`);
  expect(await stored(other)).toHaveLength(1);
});

test("a courier sends the photo of an order that is or was theirs, and sees none", async () => {
  const [courier, stranger] = [
    await signedIn(store, { role: "courier" }),
    await signedIn(store, { role: "courier" }),
  ];
  const placed = await prepared();
  await assign(placed, courier.user.id);
  await assign(placed, null, courier.user.id);
  await deliver(placed);
  expect((await send(placed, green, stranger)).status).toBe(404);
  expect(await isKept(placed, green, courier)).toBe(true);
  const { url } = (await books(placed)).photo;
  expect((await courier.get(url)).status).toBe(403);

  await merchant.send("DELETE", url);
  expect([await isKept(placed, green, courier), await stored(placed)]).toEqual([false, []]);
  expect(await isKept(placed)).toBe(true);
  // A repeat of the removal leaves the new one.
  await merchant.send("DELETE", url);
  expect(await stored(placed)).toHaveLength(1);
});

test("staff correct the name, and a step back takes the whole proof", async () => {
  const placed = await deliver(await prepared(), "Caridad");
  const rename = (received_by: string) =>
    merchant.send("PUT", `/api/admin/orders/${placed.id}/received-by`, { received_by });
  await send(placed);
  await rename("Odalys");
  const { received_by, photo_url } = (await view(placed)).proof;
  expect(received_by).toBe("Odalys");
  await stepBack(placed);
  expect([await isKept(placed, red), (await rename("Nadie")).status]).toEqual([false, 409]);
  await deliver(placed);
  expect(await view(placed)).not.toHaveProperty("proof");
  expect([(await placed.buyer.get(photo_url)).status, await stored(placed)]).toEqual([404, []]);
});

test("a photo that waited on a phone counts for its own report's delivery alone", async () => {
  const courier = await signedIn(store, { role: "courier" });
  const placed = await prepared();
  await assign(placed, courier.user.id);
  async function report(key: string, happened: Date): Promise<void> {
    const times = { happened_at: happened.toISOString(), sent_at: store.now().toISOString() };
    const body = { kind: "delivered", received_by: key, ...times };
    await courier.post(`/api/admin/deliveries/${placed.id}/reports`, body, { "Idempotency-Key": key });
  }
  expect((await send(placed, red, courier, "?report=first")).status).toBe(409);
  await report("first", store.now());
  store.advance(HOUR);
  await stepBack(placed);
  store.advance(HOUR);
  const atDoor = store.now();
  store.advance(HOUR);
  await report("second", atDoor);
  expect(await isKept(placed, red, courier, "?report=first")).toBe(false);
  expect(await isKept(placed, green, courier, "?report=second")).toBe(true);
  const { at, received_by } = (await view(placed)).proof;
  expect([Math.round((Date.parse(at) - atDoor.getTime()) / HOUR), received_by]).toEqual([0, "second"]);
  // The photo came right behind its report, so it needs no mail of its own.
  expect((await mails(placed, placed.email)).at(-1)?.text).toContain(formatHavanaTime(new Date(at), "es"));
});

test("an account's download has the proof, its browser has none after logout, and erasure takes it for good", async () => {
  const user = await signedIn(store);
  const placed = await deliver(await prepared(user), "Caridad");
  await send(placed);
  const content = Buffer.from((await stored(placed))[0] ?? []).toString("base64");
  expect((await user.get("/api/user/data")).body.orders).toMatchObject([
    { received_by: "Caridad", delivery_photos: [{ url: `data:image/webp;base64,${content}` }] },
  ]);
  const asPage = () => user.send("GET", placed.link, undefined, { [ORDER_LINKS_HEADER]: SESSION_LINKS });
  const urls = [(await view(placed)).proof.photo_url, (await asPage()).body.proof.photo_url];
  await user.post("/api/logout");
  expect([(await user.get(urls[0])).status, (await user.get(urls[1])).status]).toEqual([404, 401]);
  expect((await asPage()).body).not.toHaveProperty("proof");

  await asMerchant(placed, "erasure", {});
  expect([await isKept(placed, red), await stored(placed), (await books(placed)).received_by]).toEqual([
    false,
    [],
    null,
  ]);
});

// Last, since the sessions do not outlast it.
test("pictures go 120 days after their order closes, unless it is open or its money is unsettled", async () => {
  const [settled, owing, open] = [
    await deliver(await prepared()),
    await deliver(await prepared()),
    await order(store, "transfer", rice),
  ];
  await open.buyer.post(`${open.link}/transfer/pictures`, red, { "Content-Type": "image/*" });
  for (const placed of [settled, owing]) await send(placed);
  for (const placed of [settled, open]) await pay(placed);
  async function leftAfter(days: number): Promise<number[]> {
    store.advance(days * DAY);
    await sweepOrderPictures(store);
    return [(await stored(settled)).length, (await stored(owing)).length, (await stored(open)).length];
  }
  expect(await leftAfter(ORDER_PICTURE_DAYS - 0.1)).toEqual([1, 1, 1]);
  expect(await leftAfter(0.2)).toEqual([0, 1, 1]);
});
