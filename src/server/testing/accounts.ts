import { randomUUID } from "node:crypto";
import { hash } from "@node-rs/argon2";
import type { User } from "#contract/accounts.ts";
import { users } from "#server/people/accounts/tables.ts";
import type { HttpClient } from "./http-client.ts";
import type { TestStore } from "./test-store.ts";

export const TEST_PASSWORD = "arroz con frijoles";

/** A hash names its own cost, so the store checks this one at once. Hashes that the store makes cost in full. */
const passwordHash = await hash(TEST_PASSWORD, { memoryCost: 8, timeCost: 1 });

/** A new user, logged in. `fields` are columns of their row: `{ role: "owner", language: "en" }`. */
export async function signedIn(
  store: TestStore,
  fields: Partial<typeof users.$inferInsert> = {},
): Promise<HttpClient & { user: User & { email: string } }> {
  const row = { name: "Yanet", email: `${randomUUID()}@example.com`, passwordHash, ...fields };
  await store.db.insert(users).values(row);
  const client = store.visitor(fields.language && { language: fields.language });
  const { status, body } = await client.post("/api/login", { email: row.email, password: TEST_PASSWORD });
  if (status !== 200) throw new Error(`The login was refused: ${body.message}`);
  return Object.assign(client, { user: body.user });
}
