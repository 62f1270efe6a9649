import type {
  CurrencyBoard,
  CurrencyEdit,
  CurrencyInput,
  MakeMainInput,
  NewCurrency,
  RateInput,
} from "#contract/admin/currencies.ts";
import { type ApiClient, unlessGone } from "#web/api/client.ts";

type Reply = Promise<CurrencyBoard>;

const PATH = "/api/admin/currencies";
const pathOf = (id: string): string => `${PATH}/${encodeURIComponent(id)}`;

export function getCurrencies(api: ApiClient): Reply {
  return api.get(PATH);
}

export function addCurrency(api: ApiClient, input: CurrencyInput): Reply {
  return api.send("POST", PATH, input);
}

export function editCurrency(api: ApiClient, id: string, input: CurrencyEdit): Reply {
  return api.send("PUT", pathOf(id), input);
}

export function removeCurrency(api: ApiClient, id: string): Promise<unknown> {
  return api.send("DELETE", pathOf(id)).catch(unlessGone);
}

export function setRate(api: ApiClient, id: string, input: RateInput): Reply {
  return api.send("PUT", `${pathOf(id)}/rate`, input);
}

export function refreshRate(api: ApiClient, id: string): Reply {
  return api.send("POST", `${pathOf(id)}/refresh`);
}

export function makeMain(api: ApiClient, id: string, input: MakeMainInput): Reply {
  return api.send("POST", `${pathOf(id)}/make-main`, input);
}

export function replaceMain(api: ApiClient, input: NewCurrency): Reply {
  return api.send("PUT", "/api/admin/main-currency", input);
}
