import { desc } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { ACCENT_SWATCHES } from "#domain/store/accent-colour.ts";
import { changeLog } from "#server/people/change-log/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addCurrency } from "#server/testing/fixtures.ts";
import { plainPicture } from "#server/testing/pictures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { paymentForms } from "../payment-forms/tables.ts";
import { storeSettings } from "./tables.ts";

const store = await startTestStore();
const owner = await signedIn(store, { role: "owner" });
const picture = await store.media.save(await plainPicture("red"));

const call = (method: string, path: string, body?: object) => owner.send(method, `/api/admin/${path}`, body);
const settings = async () => (await call("GET", "settings")).body.data;
const save = async (part: string, fields: object) =>
  call("PUT", `settings/${part}`, { ...(await settings())[part], ...fields });
const shown = async () => (await store.visitor().get("/api/settings/store-info")).body.data;
const log = () => store.db.select().from(changeLog).orderBy(desc(changeLog.id));

describe("the store's details", () => {
  test("show at once, and only a real change is logged", async () => {
    await save("store", { name: "La Bodega", phone: "5 123 4567" });
    await save("store", {});
    expect(await shown()).toMatchObject({
      store_name: "La Bodega",
      store_phone: expect.stringMatching(/^\+53/),
    });
    expect((await log()).map(({ fields }) => fields.map(({ to }) => to))).toEqual([
      ["La Bodega", "+5351234567"],
    ]);
  });

  test("two saves of one part clash, and two parts do not", async () => {
    const { store: details, social } = await settings();
    const replies = await Promise.all([
      call("PUT", "settings/store", { ...details, name: "Una" }),
      call("PUT", "settings/store", { ...details, name: "Otra" }),
      call("PUT", "settings/social", { ...social, twitter_url: "@bodega" }),
    ]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 409]);
    expect((await shown()).twitter_url).toBe("https://x.com/bodega");
  });

  test.each([
    ["facebook.com/mitienda", "https://facebook.com/mitienda"],
    [" HTTP://m.facebook.com/profile.php?id=1 ", "http://m.facebook.com/profile.php?id=1"],
    ["@mi.tienda", "https://facebook.com/mi.tienda"],
    ["", null],
  ])("the social link %j is kept as %s", async (facebook_url, kept) => {
    await save("social", { facebook_url });
    expect((await shown()).facebook_url).toBe(kept);
  });

  test.each(["javascript:alert(1)", "ftp://example.com", "mi tienda", "ana@example.com"])(
    "%j is no social link",
    async (facebook_url) => {
      expect((await save("social", { facebook_url })).body.errors.facebook_url[0]).toContain(
        "facebook.com/mitienda",
      );
    },
  );

  test("a colour must be readable, on the page's background as well as under white", async () => {
    for (const accent_color of Object.values(ACCENT_SWATCHES))
      expect((await save("look", { accent_color })).status).toBe(200);
    // 4.54 to 1 on white, and 4.37 on the page.
    expect((await save("look", { accent_color: "#767676" })).body.suggestion).toBe("#737373");
    const { suggestion } = (await save("look", { accent_color: "FF0" })).body;
    await save("look", { accent_color: suggestion, logo: picture });
    expect(await shown()).toMatchObject({
      accent_color: "#787800",
      store_logo: `/media/${picture}-720.webp`,
    });
    expect((await save("look", { logo: "0".repeat(16) })).body.errors).toHaveProperty("logo");
  });
});

describe("banners", () => {
  const banner = (es: string, link = "/shop") => ({ picture, title: { es }, text: { es: "Texto" }, link });
  const titles = async () => (await shown()).banners.map(({ title }: { title: string }) => title);

  test("stored without ids are moved, edited and removed by the ids that were read", async () => {
    const banners = ["A", "B"].map((es) => ({
      pictureId: picture,
      title: { es },
      text: { es },
      link: "/shop",
    }));
    await store.db.update(storeSettings).set({ banners });
    const [a, b] = (await settings()).banners;
    await call("PATCH", `settings/banners/${b.id}`, { place: 0 });
    await call("PUT", `settings/banners/${a.id}`, { ...a, ...banner("A2", `${store.url}/shop?category=2`) });
    expect((await shown()).banners).toMatchObject([
      { title: "B" },
      { title: "A2", link: "/shop?category=2" },
    ]);
    expect((await call("PUT", `settings/banners/${a.id}`, a)).body.current.title.es).toBe("A2");
    expect((await call("DELETE", `settings/banners/${a.id}?version=${a.version}`)).status).toBe(409);
    await call("DELETE", `settings/banners/${b.id}?version=${b.version}`);
    expect(await titles()).toEqual(["A2"]);
  });

  test.each(["https://example.com/", "//example.com", "/\\example.com", "/.//example.com", "javascript:1"])(
    "cannot lead to %s",
    async (link) => {
      expect((await call("POST", "settings/banners", banner("Fuera", link))).body.errors).toHaveProperty(
        "link",
      );
    },
  );

  test("stop at six", async () => {
    const replies = await Promise.all(
      [..."1234567"].map((name) => call("POST", "settings/banners", banner(name))),
    );
    expect(await titles()).toHaveLength(6);
    expect(replies.find(({ status }) => status === 422)?.body.message).toContain("6 anuncios");
  });
});

describe("payment forms", () => {
  const enzona = { kind: "enzona", name: { es: "EnZona" }, description: { es: "En línea" } };
  const secrets = { consumer_key: "hush-1", consumer_secret: "hush-2", merchant_uuid: "hush-3" };
  const blanks = { consumer_key: "", consumer_secret: "", merchant_uuid: "", base_url: "" };
  const add = async () =>
    (await call("POST", "payment-forms", { ...enzona, position: 9, settings: secrets })).body.data;
  const list = async () => (await call("GET", "payment-forms")).body.data;

  test("say why they are not offered, and are switched and moved", async () => {
    const { id, not_offered_because } = await add();
    expect(not_offered_because).toBe("no_currency");
    await addCurrency(store, "CUP", "400");
    await call("PATCH", `payment-forms/${id}`, { place: 0 });
    expect((await store.visitor().get("/api/payforms/active")).body.data).toMatchObject([{ id }, { id: 1 }]);
    await call("PATCH", `payment-forms/${id}`, { is_active: false });
    await store.db.insert(paymentForms).values({ ...enzona, kind: "qvapay", position: 5 });
    expect(await list()).toMatchObject([
      { not_offered_because: "switched_off" },
      { not_offered_because: null },
      { not_offered_because: "not_configured" },
    ]);
  });

  test("keep a credential left blank, and never give one out", async () => {
    const { id, version } = await add();
    const put = (settings: object, seen?: string) =>
      call("PUT", `payment-forms/${id}`, { ...enzona, settings, version: seen });
    expect((await put({ ...blanks, consumer_secret: "hush-4" }, version)).body.data.position).toBe(9);
    const row = (await store.db.select().from(paymentForms)).find((form) => form.id === id);
    expect(row?.settings).toMatchObject({ ...secrets, consumer_secret: "hush-4" });

    const stale = await put(blanks, version);
    expect(stale.status).toBe(409);
    const moved = await put({ ...blanks, base_url: "https://gateway.example" });
    expect(moved.body.errors["settings.consumer_key"][0]).toContain("escribe de nuevo");
    expect((await log())[0]?.fields).toMatchObject([{ field: { en: "Credentials or certificate" } }]);
    expect(JSON.stringify([stale.body, await list(), await log()])).not.toContain("hush");
  });
});
