import type { ReactNode } from "react";
import { data, type HeadersArgs, type LoaderFunctionArgs } from "react-router";
import { describeViewer, VIEWER_HEADER } from "#domain/store/viewer.ts";
import { getSessionUser } from "../api/accounts.ts";
import { apiContext } from "../api/client.ts";
import { getCurrencies } from "../api/store.ts";
import { pageLanguage } from "./stand-in.server.ts";

export async function loader({ request, context }: LoaderFunctionArgs): Promise<ReturnType<typeof data>> {
  const api = context.get(apiContext);
  const [user, { current_currency }] = await Promise.all([getSessionUser(api), getCurrencies(api)]);
  const viewer = describeViewer(user?.id, pageLanguage(request), current_currency.short_name);
  return data(null, { headers: { [VIEWER_HEADER]: viewer, "X-Robots-Tag": "noindex" } });
}

export function headers({ loaderHeaders }: HeadersArgs): Headers {
  return loaderHeaders;
}

/** The worker answers with this page at any address. `entry.client.tsx` then draws the screen that belongs there. */
export default function Shell(): ReactNode {
  return <div id="shell" />;
}
