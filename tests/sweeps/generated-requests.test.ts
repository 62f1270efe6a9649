import { expect, test } from "vitest";
import type { z } from "zod";
import { createApi } from "#server/app/api.ts";
import { seededRandom } from "#server/app/demo/random.ts";
import { rateLimits } from "#server/platform/http/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { CHECKOUT_FORM } from "#server/testing/fixtures.ts";
import type { HttpClient, Reply } from "#server/testing/http-client.ts";
import type { Document, Operation } from "#server/testing/openapi-document.ts";
import { storeWithEveryForm } from "#server/testing/payments.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { furnish, PICTURE } from "./support/furnish.ts";
import { type Draft, spoil } from "./support/spoil.ts";
import { type Fields, isFields, recordsIn, wellFormed } from "./support/well-formed.ts";

const SEED = Number(process.env.GENERATED_SEED ?? 1);
/** Spoiled requests for each operation. */
const TRIES = Number(process.env.GENERATED_TRIES ?? 4);

const random = seededRandom(SEED);
const store = await startTestStore({ seed: storeWithEveryForm });
const document: Document = (await store.visitor().get("/api/openapi.json")).body;
const people = {
  guest: store.visitor(),
  shopper: (await signedIn(store)) as HttpClient,
  owner: (await signedIn(store, { role: "owner" })) as HttpClient,
};
type Person = keyof typeof people;
const { usual, byCall } = await furnish(store, people.owner);

type Call = Operation & { method: string; path: string };
/** What deletes goes last, so that the rest find something to work on. */
const calls: Call[] = Object.entries(document.paths)
  .flatMap(([path, byMethod]) =>
    Object.entries(byMethod).map(([method, operation]) => ({
      ...operation,
      path,
      method: method.toUpperCase(),
    })),
  )
  .sort((a, b) => Number(a.method === "DELETE") - Number(b.method === "DELETE"));

const contracts = new Map(
  createApi(store).openAPIRegistry.definitions.flatMap((entry) =>
    entry.type === "route" ? [[`${entry.route.method.toUpperCase()} ${entry.route.path}`, entry.route]] : [],
  ),
);
const faults = new Map<string, string>();
const succeeded = new Set<string>();

function faultOf(name: string, { status, body }: Reply): string | null {
  if (status >= 500) return `answered ${status}`;
  const documented = contracts.get(name)?.responses[status];
  // Any call can be too large, and an odd path may be no route at all.
  if (!documented) return [404, 413].includes(status) ? null : `answered an undocumented ${status}`;
  const { content } = documented as { content?: Record<string, { schema?: Partial<z.ZodType> }> };
  const [issue] = content?.["application/json"]?.schema?.safeParse?.(body).error?.issues ?? [];
  return issue ? `broke the schema of its ${status} at ${issue.path.join(".")}` : null;
}

async function send({ method, path }: Call, person: Person, draft: Draft): Promise<Reply> {
  // Whatever a gateway's settings come to hold, its address is this store's.
  if (isFields(draft.body) && isFields(draft.body.settings)) draft.body.settings.base_url = store.url;
  const query = Object.entries(draft.query).map((pair) => pair.join("="));
  const url = `${path.replace(/{(\w+)}/g, (_, name) => String(draft.path[name]))}?${query.join("&")}`;
  const body = draft.rewrite ? draft.rewrite(JSON.stringify(draft.body)) : draft.body;
  const reply = await people[person].send(method, url, body, draft.headers);

  const name = `${method} ${path}`;
  const fault = faultOf(name, reply);
  if (fault) faults.set(`${name} ${fault}`, JSON.stringify([person, url, draft.headers, body]).slice(0, 600));
  if (reply.status < 400) succeeded.add(name);
  if (reply.status === 429) await store.db.delete(rateLimits);
  if (person === "guest") people.guest.cookies.delete("session");
  // A call may have ended the session, deleted the account or taken its role.
  const isTurnedAway = reply.status === 401 || (reply.status === 403 && path.startsWith("/api/admin"));
  if (isTurnedAway && person === entitledTo(path) && !draft.headers.Cookie)
    people[person] = await signedIn(store, { role: person });
  return reply;
}

function entitledTo(path: string): "owner" | "shopper" {
  return path.startsWith("/api/admin") ? "owner" : "shopper";
}

/** What the store says now of the records that a path is about: one from their list, and that one in full. */
async function lookUp({ path, method }: Call): Promise<Fields[]> {
  const list = /^\/api\/(admin\/[\w-]+|beneficiaries|orders)/.exec(path)?.[0];
  const key = /{(\w+)}/.exec(path)?.[1];
  if (!list || (method === "GET" && !key)) return [];
  const client = people[entitledTo(path)];
  const listed = recordsIn((await client.get(list === "/api/orders" ? `${list}/my` : list)).body);
  const versions = listed.map(({ version }) => ({ version }));
  const candidates = listed.filter((record) => key && key in record);
  if (!key || candidates.length === 0) return versions;
  const record = random.pick(candidates);
  const hasPage = document.paths[`${list}/{${key}}`]?.get;
  return [record, ...(hasPage ? recordsIn((await client.get(`${list}/${record[key]}`)).body) : versions)];
}

async function hintsFor({ method, path }: Call): Promise<Fields> {
  const hints = byCall.find(([pattern]) => pattern.test(`${method} ${path}`))?.[1] ?? {};
  return typeof hints === "function" ? hints(people[entitledTo(path)]) : hints;
}

/** A plain one has no optional field beyond those known to be right. */
function draftOf(
  { parameters = [], requestBody }: Call,
  hints: Fields,
  found: Fields[],
  isPlain: boolean,
): Draft {
  const own = { email: `persona${random.between(1, 1e9)}@example.com` };
  const isWanted = (name: string) =>
    name in CHECKOUT_FORM || name in hints || (!isPlain && random.between(1, 6) === 1);
  const sources = { document, random, isWanted, known: [hints, ...found, own, usual] };
  const valuesIn = (place: string) =>
    Object.fromEntries(
      parameters
        .filter((parameter) => parameter.in === place && (parameter.required || random.between(1, 4) === 1))
        .map(({ name, schema }) => [name, encodeURIComponent(String(wellFormed(schema, name, sources)))]),
    );
  const [type, content] = Object.entries(requestBody?.content ?? {})[0] ?? [];
  const draft = { path: valuesIn("path"), query: valuesIn("query"), headers: valuesIn("header") };
  if (!type || type.includes("json"))
    return { ...draft, body: content && wellFormed(content.schema, "", sources) };
  return { ...draft, headers: { "Content-Type": type.replace("*", "png") }, body: PICTURE };
}

/** A write that is told the record's current version tries again with it. */
async function sendCurrent(call: Call, person: Person, draft: Draft): Promise<Reply> {
  const reply = await send(call, person, draft);
  const version = recordsIn(reply.body).find((record) => "version" in record)?.version;
  if (reply.status !== 409 || !version || !isFields(draft.body)) return reply;
  return send(call, person, { ...draft, body: { ...draft.body, version } });
}

async function exercise(call: Call): Promise<void> {
  const entitled = entitledTo(call.path);
  const queryNames = (call.parameters ?? []).flatMap(({ name, in: place }) =>
    place === "query" ? name : [],
  );
  let found = await lookUp(call);
  let hints: Fields = {};
  async function attempt(person: Person, isSpoiled: boolean, isPlain = false): Promise<boolean> {
    if (/^\/api\/(orders$|checkout\/quote)/.test(call.path))
      await people[person].post("/api/cart-items", { product_id: usual.product_id, quantity: 1 });
    const draft = draftOf(call, hints, found, isPlain);
    const cookies = [...people[person].cookies].map((pair) => pair.join("=")).join("; ");
    const sent = isSpoiled ? spoil(draft, queryNames, cookies, random) : draft;
    const { status } = await sendCurrent(call, person, sent);
    if (call.method !== "GET" && (status < 400 || !isSpoiled) && person === entitled)
      found = await lookUp(call);
    return status < 400;
  }

  for (let tries = 0; tries < 4; tries++) {
    hints = await hintsFor(call);
    if (await attempt(entitled, false, tries > 1)) break;
  }
  for (let tries = 0; tries < TRIES; tries++) await attempt(entitled, true);
  const other = entitled === "owner" ? "shopper" : "owner";
  for (let tries = 0; tries < TRIES / 4; tries++)
    for (const person of ["guest", other] as const) await attempt(person, random.pick([true, false]));
}

test(`no request made from the OpenAPI document gets a 500 or an undocumented reply (seed ${SEED})`, {
  timeout: 60_000 * TRIES,
}, async () => {
  for (const call of calls) await exercise(call);

  expect.soft(Object.fromEntries(faults)).toEqual({});
  const refused = calls.map(({ method, path }) => `${method} ${path}`).filter((name) => !succeeded.has(name));
  expect(refused.length / calls.length, `Never succeeded: ${refused.join(", ")}`).toBeLessThan(0.05);
});
