import { data, type LoaderFunctionArgs, type Params } from "react-router";
import { type ApiClient, ApiError, apiContext } from "#web/api/client.ts";
import { orLogin } from "#web/storefront/parts/loaders/or-login.ts";
import { orNotFound } from "#web/storefront/parts/loaders/or-not-found.ts";

export type AdminLoader<Data> = (args: LoaderFunctionArgs) => Promise<Data>;

/** A screen's loader. The API decides who may see what, and its refusals become the login, 403 and 404 pages. */
export function adminLoader<Data>(
  load: (
    api: ApiClient,
    address: { params: Params; query: URLSearchParams; request: Request },
  ) => Promise<Data>,
): AdminLoader<Data> {
  return ({ request, params, context }) => {
    const loading = load(context.get(apiContext), {
      params,
      query: new URL(request.url).searchParams,
      request,
    });
    return orNotFound(orLogin(loading, request)).catch((error: unknown) => {
      throw error instanceof ApiError && error.status === 403 ? data(null, { status: 403 }) : error;
    });
  };
}
