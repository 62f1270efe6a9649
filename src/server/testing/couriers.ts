import type { HttpClient } from "./http-client.ts";
import type { TestStore } from "./test-store.ts";

export const courierLinkOf = (url: string): string => `/api/courier-links/${url.split("/").pop()}`;

/** A courier with no email, logged in by their link. */
export async function courierByLink(
  store: TestStore,
  owner: HttpClient,
  name: string,
  phone: string,
): Promise<HttpClient & { id: number }> {
  const { body } = await owner.post("/api/admin/people", { name, phone, role: "courier" });
  const client = store.visitor();
  const { user } = (await client.post(courierLinkOf(body.data.url))).body;
  return Object.assign(client, { id: user.id });
}
