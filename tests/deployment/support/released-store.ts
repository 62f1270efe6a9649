import { expect } from "vitest";
import { packageFile } from "#server/platform/package-files.ts";
import { TEST_PASSWORD } from "#server/testing/accounts.ts";
import { HttpClient } from "#server/testing/http-client.ts";

/** A small store with two products, two orders, the owner ana@example.com and the shopper yanet@example.com. */
export const RELEASED_BACKUP: string = packageFile("src", "server", "app", "released", "0.1.0.backup");

export async function logIn(url: string, email: string): Promise<HttpClient> {
  const client = new HttpClient(url, { language: "en" });
  expect((await client.post("/api/login", { email, password: TEST_PASSWORD })).status).toBe(200);
  return client;
}
