import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import type { Account } from "./running-store.ts";
import { callApi } from "./shopping.ts";

export async function createAccount(page: Page): Promise<Account> {
  const account = { email: `${randomUUID().slice(0, 8)}@example.com`, password: "arroz con frijoles" };
  const registration = { ...account, name: "Yanet", password_confirmation: account.password };
  await callApi(page, "POST", "/api/register", registration);
  return account;
}

/** Registers a new user and logs them in, through the API. Open a page after it. */
export async function signIn(page: Page): Promise<Account> {
  const account = await createAccount(page);
  await callApi(page, "POST", "/api/login", account);
  return account;
}
