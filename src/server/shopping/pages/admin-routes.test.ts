import { describe, expect, test } from "vitest";
import { PAGE_SLUGS } from "#domain/store/pages.ts";
import { MAX_OWN_SYNONYM_GROUPS, MAX_PAGE_LENGTH } from "#domain/store/settings-limits.ts";
import { synonymGroups } from "#server/catalog/synonyms/tables.ts";
import { newToken } from "#server/platform/tokens.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addProduct } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { newsletterSubscriptions } from "../newsletter/tables.ts";

const store = await startTestStore();
const owner = await signedIn(store, { role: "owner" });
const call = (method: string, path: string, body?: object) => owner.send(method, `/api/admin/${path}`, body);
const read = async (path: string) => (await call("GET", path)).body.data;

describe("a page's text", () => {
  const shown = async (slug: string, language = "es") =>
    (await store.visitor({ language }).get(`/api/pages/${slug}`)).body.data;
  const save = async (page: string, text: string | null) =>
    call("PUT", `pages/${page}`, { text, version: (await read(`pages/${page}`)).version });

  test.each(PAGE_SLUGS)("of %s starts as the built-in one, and loses nothing to an edit", async (slug) => {
    await store.db
      .update(storeSettings)
      .set({ phone: "+5351234567", address: "Calle 23", facebookUrl: "https://facebook.com/a" });
    for (const language of ["en", "es"]) {
      const builtIn = await shown(slug, language);
      await save(`${slug}/${language}`, `¡${(await read(`pages/${slug}/${language}`)).text}`);
      expect(await shown(slug, language)).toEqual({ ...builtIn, summary: `¡${builtIn.summary}` });
      await save(`${slug}/${language}`, null);
      expect(await shown(slug, language)).toEqual(builtIn);
    }
  });

  test("stays text, follows the store's contact details, and stands in for a missing English one", async () => {
    await save("returns/es", "Sin cambios.\r\n<b>Nada</b>\n\n# Dudas\n[Ir](//example.com)\n[contacto]");
    await store.db.update(storeSettings).set({ phone: null, address: null, email: "hola@example.com" });
    expect(await shown("returns", "en")).toMatchObject({
      summary: "Sin cambios.",
      sections: [
        { heading: "", paragraphs: ["<b>Nada</b>"] },
        {
          heading: "Dudas",
          paragraphs: ["[Ir](//example.com)"],
          links: [{ url: "mailto:hola@example.com" }],
        },
      ],
    });
  });

  test("is refused when stale, empty or too long", async () => {
    const { version } = await read("pages/about/es");
    expect((await save("about/es", "ñ".repeat(MAX_PAGE_LENGTH))).status).toBe(200);
    expect((await call("PUT", "pages/about/es", { text: "Otro", version })).status).toBe(409);
    expect((await save("about/es", " ")).status).toBe(422);
    expect((await save("about/es", "a".repeat(MAX_PAGE_LENGTH + 1))).body.message).toContain("10000");
  });
});

describe("synonyms", () => {
  const found = async (text: string) => {
    const { body } = await store.visitor().get(`/api/products-for-store?search=${encodeURIComponent(text)}`);
    return body.data.data.map(({ name }: { name: string }) => name);
  };

  test("built in or the merchant's, change the search at once", async () => {
    await addProduct(store, "Lomo de cerdo");
    expect(await found("puerco")).toEqual(["Lomo de cerdo"]);
    const pork = (await read("synonyms")).find(({ key }: { key: string }) => key === "pork");
    const edited = (await call("PUT", "synonyms/pork", { ...pork, words: ["cerdo", "macho"] })).body.data;
    expect([await found("puerco"), await found("macho")]).toEqual([[], ["Lomo de cerdo"]]);
    expect((await call("PUT", "synonyms/pork", pork)).status).toBe(409);
    expect((await call("DELETE", `synonyms/pork?version=${pork.version}`)).status).toBe(409);
    await call("DELETE", `synonyms/pork?version=${edited.version}`);
    expect(await found("macho")).toEqual([]);

    const { key, version } = (await call("POST", "synonyms", { words: ["mamífero nacional", "Cerdo"] })).body
      .data;
    expect(await found("el mamifero nacional")).toEqual(["Lomo de cerdo"]);
    await call("DELETE", `synonyms/${key}?version=${version}`);
    expect(await found("mamifero nacional")).toEqual([]);
  });

  test("need two different words, a new group, and room", async () => {
    const refusal = async (...words: string[]) =>
      (await call("POST", "synonyms", { words })).body.errors.words[0];
    expect(await refusal("Café", "cafe", "!!")).toContain("al menos dos");
    expect(await refusal("zumo", "JUGO")).toContain("Ya hay un grupo");
    await store.db.insert(synonymGroups).values(
      Array.from({ length: MAX_OWN_SYNONYM_GROUPS }, (_, at) => ({
        key: `k${at}`,
        words: ["a", `b${at}`],
      })),
    );
    expect(await refusal("uno", "one")).toContain("200 grupos");
  });
});

test("subscribers are searched, exported when confirmed, and removed", async () => {
  const day = new Date("2026-03-08T15:00:00Z");
  const token = newToken();
  await store.db.insert(newsletterSubscriptions).values([
    { email: "+jose@example.com", language: "es", token, requestedAt: day, confirmedAt: day },
    { email: "ana@example.com", language: "en", token: newToken(), requestedAt: day },
  ]);
  expect((await read("subscribers?state=pending")).data).toMatchObject([{ email: "ana@example.com" }]);
  expect((await read("subscribers?search=%25")).total).toBe(0);
  const { data } = await read("subscribers?search=JOSÉ");
  expect(data).toMatchObject([{ state: "confirmed" }]);

  // Read as bytes, since decoding drops the BOM.
  const file = await fetch(`${store.url}/api/admin/subscribers/export`, {
    headers: { Cookie: `session=${owner.cookies.get("session")}` },
  });
  expect(Buffer.from(await file.arrayBuffer()).toString()).toBe(
    `\ufeffcorreo,idioma,desde,enlace_de_baja\n'+jose@example.com,es,2026-03-08,${store.url}/newsletter/unsubscribe/${token}\n`,
  );
  await call("DELETE", `subscribers/${data[0].id}`);
  expect((await read("subscribers")).data).toMatchObject([{ email: "ana@example.com" }]);
});
