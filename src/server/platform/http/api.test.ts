import { describe, expect, test } from "vitest";
import type { Localized } from "#domain/text/language.ts";
import { addProduct, CHECKOUT_FORM, checkOut, putInCart } from "../../testing/fixtures.ts";
import type { HttpClient, Reply } from "../../testing/http-client.ts";
import { startTestStore } from "../../testing/test-store.ts";

const store = await startTestStore({ settings: { PUBLIC_URL: "https://tienda.example.cu" } });
const rice = await addProduct(store, "Arroz");

const REQUIRED = { es: "Este campo es obligatorio", en: "This field is required" };
const WHOLE = { es: "Debe ser un número entero.", en: "Must be a whole number." };
const ONE_OR_MORE = { es: "Debe ser 1 o más.", en: "Must be 1 or more." };
const ABOVE_ZERO = { es: "Debe ser mayor que 0.", en: "Must be above 0." };
const FIGURES = { es: "Escribe la cantidad en números.", en: "Enter the quantity in figures." };
const NOT_WHOLE = { es: "y 1.5 no es un número entero.", en: "and 1.5 is not a whole number." };
const INVISIBLE = { es: "carácter invisible", en: "invisible character" };
const NO_PRODUCT = { es: "Ese producto no existe", en: "That product does not exist" };
const NOT_JSON = { es: "no es un JSON válido", en: "not valid JSON" };
const atMost = (max: number) => ({ es: `Debe ser ${max} o menos.`, en: `Must be ${max} or less.` });

/** In each language, the request is refused for that cause and the cart stays as it was. */
async function expectRefusal(
  send: (visitor: HttpClient) => Promise<Reply>,
  status: number,
  cause: Localized,
  field?: string,
) {
  for (const language of ["es", "en"] as const) {
    const visitor = store.visitor({ language });
    await putInCart(visitor, rice, 2);
    const text = expect.stringContaining(cause[language]);
    const reply = await send(visitor);
    expect(reply).toMatchObject({ status, body: { message: text } });
    if (field) expect(reply.body.errors).toEqual({ [field]: [text] });
    expect((await visitor.get("/api/cart-items")).body.data).toMatchObject([{ quantity: 2 }]);
  }
}

describe("bad input", () => {
  test.each([
    ["quantity", 0, ABOVE_ZERO],
    ["quantity", -1, ABOVE_ZERO],
    ["quantity", 1.5, NOT_WHOLE],
    ["quantity", "1,5", NOT_WHOLE],
    ["quantity", true, FIGURES],
    ["quantity", [1], FIGURES],
    ["quantity", 1e12, atMost(9999)],
    ["quantity", "1e12", atMost(9999)],
    ["quantity", null, REQUIRED],
    ["quantity", undefined, REQUIRED],
    ["product_id", 999, NO_PRODUCT],
    ["product_id", 2 ** 31, atMost(2 ** 31 - 1)],
  ])("a line whose %s is %j", async (field, value, cause) => {
    const line = { product_id: rice.id, quantity: 1, [field]: value };
    await expectRefusal((visitor) => visitor.post("/api/cart-items", line), 422, cause, field);
    await expectRefusal(
      (visitor) => visitor.post("/api/cart-discount", { cart_items: [line] }),
      422,
      cause,
      `cart_items.0.${field}`,
    );
  });

  test.each([
    ["products-for-store?page=0", "page", ONE_OR_MORE],
    ["products-for-store?page=dos", "page", WHOLE],
    ["products-for-store?per_page=101", "per_page", atMost(100)],
    ["products-for-store?category=1.5", "category", WHOLE],
    [
      "products-for-store?order=azar",
      "order",
      { es: "uno de estos valores: default, latest", en: "one of: default, latest" },
    ],
    [
      "products-for-store?min=9&max=1",
      "min",
      { es: "mínimo no puede ser mayor", en: "cannot be above the maximum" },
    ],
    ["products-for-store?search=a%00", "search", INVISIBLE],
    [
      `products-for-store?search=${"a".repeat(201)}`,
      "search",
      { es: "200 caracteres como máximo", en: "at most 200 characters" },
    ],
    ["checkout/quote?province=%00", "province", INVISIBLE],
    ["checkout/quote?municipality=%00", "municipality", INVISIBLE],
    ["order-links/a%00", "token", INVISIBLE],
  ])("address %#, with a bad $1", (path, field, cause) =>
    expectRefusal((visitor) => visitor.get(`/api/${path}`), 422, cause, field),
  );

  test.each([
    ["email", "yanet@nauta", { es: "correo completo", en: "full email address" }],
    ["phone", "1234", { es: "teléfono no es válido", en: "phone is not valid" }],
    ["beneficiary_phone", "+1 305 555 0123", { es: "teléfono de Cuba", en: "phone in Cuba" }],
    ["beneficiary_ci", "6204151233", { es: "11 dígitos", en: "11 digits" }],
    ["beneficiary_ci", "02023061531", { es: "fecha de nacimiento", en: "date of birth" }],
    ["name", { first: "Ana" }, { es: "Debe ser un texto.", en: "Must be text." }],
    ["shipping_method", "drone", { es: "home_shipping, local_pickup", en: "home_shipping, local_pickup" }],
    ["expected_total", 19.99, WHOLE],
  ])("an order whose %s is %j", (field, value, cause) =>
    expectRefusal((visitor) => checkOut(visitor, { [field]: value }), 422, cause, field),
  );

  test.each([undefined, null, " "])(
    "an order with every field %j is told of each gap at once",
    async (blank) => {
      const fields = Object.keys(CHECKOUT_FORM).filter((field) => field !== "shipping_method");
      const each = (value: unknown) => Object.fromEntries(fields.map((field) => [field, value]));
      expect((await checkOut(store.visitor(), each(blank))).body.errors).toEqual(each([REQUIRED.es]));
    },
  );

  test.each(["\0", "\ud83c"])("%j in any text of a body", async (character) => {
    const fields = [...Object.keys(CHECKOUT_FORM), "expected_currency"].filter(
      (field) => field !== "payment",
    );
    const each = (value: unknown) => Object.fromEntries(fields.map((field) => [field, value]));
    for (const language of ["es", "en"] as const) {
      const { body } = await checkOut(store.visitor({ language }), each(`a${character}`));
      expect(body.errors).toEqual(each([expect.stringContaining(INVISIBLE[language])]));
    }
    const choice = { currency_short_name: character };
    await expectRefusal((visitor) => visitor.post("/api/currencies/change-currency", choice), 422, INVISIBLE);
  });

  // A NUL, half a surrogate pair, and a broken escape.
  test.each(["%00", "%ED%A0%BC", "%E0%A4%A"])("%s in any path, query or cookie", async (odd) => {
    const visitor = store.visitor({ language: odd, currency: odd, visitor: odd, "XSRF-TOKEN": odd });
    const paths = [
      "/api/*",
      "/media/*",
      "/api/products-for-store/*",
      "/api/products-for-store/*/related",
      "/api/order-links/*",
      ...["page", "per_page", "category", "order", "min", "max"].map(
        (name) => `/api/products-for-store?${name}=*`,
      ),
      ...["payment", "shipping_method"].map((name) => `/api/checkout/quote?${name}=*`),
      "/api/checkout/quote?shipping_method=home_shipping&province=*&municipality=*",
    ];
    for (const path of paths) {
      const { status, body } = await visitor.get(path.replaceAll("*", odd));
      expect([404, 422], path).toContain(status);
      expect(body.message, path).toMatch(/\S/);
    }
    expect([200, 422]).toContain((await visitor.get(`/api/products-for-store?search=${odd}`)).status);
    expect((await visitor.get("/api/cart-items")).body).toEqual({ data: [], currency: "USD" });
    await expectRefusal((shopper) => shopper.delete(`/api/cart-items/${odd}`), 422, WHOLE, "productId");
  });

  test.each([
    ["broken", '{"quantity":', "application/json", 422, NOT_JSON],
    ["empty", "", "application/json", 422, NOT_JSON],
    [
      "null",
      "null",
      "application/json",
      422,
      { es: "Debe ser un objeto JSON.", en: "Must be a JSON object." },
    ],
    [
      "a list",
      "[]",
      "application/json",
      422,
      { es: "Debe ser un objeto JSON.", en: "Must be a JSON object." },
    ],
    ["a form", "quantity=1", "application/x-www-form-urlencoded", 422, { es: "como JSON", en: "as JSON" }],
    ["plain text", "{}", "text/plain", 422, { es: "como JSON", en: "as JSON" }],
    ["missing", undefined, undefined, 422, REQUIRED],
    [
      "too large",
      `"${"a".repeat(64 * 1024)}"`,
      "application/json",
      413,
      { es: "límite de 64 kB", en: "limit of 64 kB" },
    ],
  ])("a body that is %s", async (_kind, body, type, status, cause) => {
    for (const path of ["cart-items", "cart-discount", "currencies/change-currency", "orders"]) {
      await expectRefusal(
        (visitor) => visitor.post(`/api/${path}`, body, type ? { "Content-Type": type } : {}),
        status,
        cause,
      );
    }
  });
});

describe("CSRF", () => {
  const EXPIRED = { es: "La página caducó", en: "The page expired" };

  test.each(["", "a".repeat(24)])("a write with the token %j is refused", async (token) => {
    const headers = { "X-XSRF-TOKEN": token };
    await expectRefusal((visitor) => visitor.post("/api/orders", CHECKOUT_FORM, headers), 419, EXPIRED);
    await expectRefusal(
      (visitor) => visitor.send("DELETE", `/api/cart-items/${rice.id}`, undefined, headers),
      419,
      EXPIRED,
    );
  });

  test("an empty cookie does not match an empty header", async () => {
    expect((await putInCart(store.visitor({ "XSRF-TOKEN": "" }), rice)).status).toBe(419);
  });

  test("scripts can read the token but not the visitor's cookie, and asking again changes neither", async () => {
    const visitor = store.visitor();
    const { status, headers } = await visitor.get("/sanctum/csrf-cookie");
    expect(status).toBe(204);
    expect(headers.getSetCookie()).toEqual([
      expect.stringMatching(/^visitor=.*; HttpOnly; Secure; SameSite=Lax$/),
      expect.stringMatching(/^XSRF-TOKEN=.*; Path=\/; Secure; SameSite=Lax$/),
    ]);
    const first = new Map(visitor.cookies);
    await visitor.get("/sanctum/csrf-cookie");
    expect(visitor.cookies).toEqual(first);
  });
});

test("the language comes from the cookie, then the browser, and is otherwise Spanish", async () => {
  const message = async (cookies: Record<string, string>, accepted: string) =>
    (await store.visitor(cookies).get("/api/nada", { "Accept-Language": accepted })).body.message;
  expect(await message({}, "en-US")).toBe("That address does not exist.");
  expect(await message({ language: "es" }, "en-US")).toBe("Esa dirección no existe.");
  expect(await message({}, "fr")).toBe("Esa dirección no existe.");
});

test("a store that can serve is healthy", async () => {
  expect(await store.visitor().get("/healthz")).toMatchObject({ status: 200, body: { status: "ok" } });
});
