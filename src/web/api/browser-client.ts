import { CSRF_COOKIE, CSRF_HEADER } from "#domain/store/cookies.ts";
import { VIEWER_HEADER } from "#domain/store/viewer.ts";
import { isPageClosed } from "../browser/closed-page.ts";
import { reportViewer } from "../browser/to-worker.ts";
import { type ApiClient, type Call, createApiClient } from "./client.ts";
import { readCookie } from "./cookies.ts";
import { fetchInTurn } from "./waiting-line.ts";

function request(path: string, call: Call): Promise<Response> {
  if (isPageClosed()) throw new Error("The page is closed.");
  const token = call.method !== "GET" && { [CSRF_HEADER]: readCookie(document.cookie, CSRF_COOKIE) ?? "" };
  return fetchInTurn(path, { ...call, headers: { ...call.headers, ...token } });
}

export const browserApi: ApiClient = createApiClient(async (path, call) => {
  const response = await request(path, call);
  reportViewer(response.headers.get(VIEWER_HEADER));
  if (response.status !== 419) return response;
  // The page brought the CSRF cookie, but it has been cleared since.
  await fetchInTurn("/sanctum/csrf-cookie");
  return request(path, call);
});
