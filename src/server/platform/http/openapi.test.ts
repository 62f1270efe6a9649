import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { createApi } from "#server/app/api.ts";
import { signedIn } from "../../testing/accounts.ts";
import { startTestStore } from "../../testing/test-store.ts";
import { packageFile } from "../package-files.ts";

const store = await startTestStore();
const { body: document } = await store.visitor().get("/api/openapi.json");

const UNDOCUMENTED = ["/api/openapi.json", "/media/:file"];
const routes = createApi(store)
  .routes.filter(({ method, path }) => method !== "ALL" && !UNDOCUMENTED.includes(path))
  .map(({ method, path }) => `${method.toLowerCase()} ${path.replace(/:(\w+)/g, "{$1}")}`);

const operations = Object.keys(document.paths).flatMap((path) =>
  Object.keys(document.paths[path]).map((method) => ({ method, path, ...document.paths[path][method] })),
);

test("the document is valid OpenAPI 3.1", async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
});

test("it lists every route that the API serves, and no other", () => {
  expect(new Set(operations.map(({ method, path }) => `${method} ${path}`))).toEqual(new Set(routes));
});

test("the required fields of a body are those that an empty one is refused for", async () => {
  const compared = [];
  for (const { method, path, requestBody } of operations) {
    const schema = requestBody?.content["application/json"]?.schema;
    if (!schema) continue;
    // A guest's order must also name a beneficiary, which a schema cannot say.
    const client = path === "/api/orders" ? await signedIn(store) : store.visitor();
    const { status, body } = await client.send(method.toUpperCase(), path.replace(/{\w+}/g, "1"), {});
    if (status === 401) continue;
    const { required = [] } = schema.$ref
      ? document.components.schemas[schema.$ref.split("/").pop()]
      : schema;
    expect(new Set(required), path).toEqual(new Set(Object.keys(body.errors ?? {})));
    compared.push(path);
  }
  expect(compared).toEqual(expect.arrayContaining(["/api/cart-items", "/api/orders"]));
});

test("a path's parameters are required, and the shop's filters and the retry key are not", () => {
  for (const { path, parameters = [] } of operations) {
    for (const parameter of parameters.filter((candidate: { in: string }) => candidate.in === "path")) {
      expect(parameter.required, path).toBe(true);
    }
  }
  const optional = (name: string) => ({ name, required: false });
  expect(document.paths["/api/products-for-store"].get.parameters).toMatchObject(
    ["page", "per_page", "category", "search", "order", "min", "max", "in_stock", "on_sale"].map(optional),
  );
  expect(document.paths["/api/orders"].post.parameters).toMatchObject([optional("idempotency-key")]);
});

test("a field is described with its type and limits", () => {
  const { schema } = document.paths["/api/cart-items"].post.requestBody.content["application/json"];
  expect(schema.properties.product_id).toEqual({ type: "integer", minimum: 1, maximum: 2_147_483_647 });
  expect(schema.properties.quantity).toMatchObject({ type: "number", minimum: 0.001, maximum: 9999 });
  expect(document.components.schemas.OrderInput.properties).toMatchObject({
    name: { type: "string", maxLength: 100 },
    shipping_method: { enum: ["home_shipping", "local_pickup"] },
    expected_total: { type: "integer" },
  });
});

test("no two schemas share a name, which would give one of them the other's description", async () => {
  const folder = packageFile("src", "contract");
  const files = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith(".ts"));
  const sources = await Promise.all(files.map((name) => readFile(join(folder, name), "utf8")));
  const names = sources.join().match(/(?<=\.openapi\(\s*")\w+/g) ?? [];
  expect(names).toEqual([...new Set(names)]);
  expect(names).toEqual(expect.arrayContaining(Object.keys(document.components.schemas)));
});
