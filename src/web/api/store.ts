import type { CurrencyList } from "#contract/currencies.ts";
import type { MessageBody } from "#contract/envelopes.ts";
import type { Frame } from "#contract/frame.ts";
import type { StoreInfo } from "#contract/settings.ts";
import type { ApiClient } from "./client.ts";

export function getStoreInfo(api: ApiClient): Promise<{ data: StoreInfo }> {
  return api.get("/api/settings/store-info");
}

export function getFrame(api: ApiClient): Promise<{ data: Frame }> {
  return api.get("/api/frame");
}

export function getCurrencies(api: ApiClient): Promise<CurrencyList> {
  return api.get("/api/currencies/list");
}

export function changeCurrency(api: ApiClient, code: string): Promise<MessageBody> {
  return api.send("POST", "/api/currencies/change-currency", { currency_short_name: code });
}
