import type { ReportOutcome } from "#contract/admin/dispatch.ts";
import type { PhotoOutcome } from "#contract/admin/proof.ts";
import { type ApiClient, withQuery } from "#web/api/client.ts";
import { fromDataUrl } from "./data-url.ts";
import type { Photo, Report, Words } from "./reports.ts";

export async function postReport(
  api: ApiClient,
  { key, orderId, body, happenedAt }: Pick<Report, "key" | "orderId" | "body" | "happenedAt">,
  words: Words,
): Promise<ReportOutcome> {
  const times = { happened_at: new Date(happenedAt).toISOString(), sent_at: new Date().toISOString() };
  const path = `/api/admin/deliveries/${orderId}/reports`;
  const headers = { "Idempotency-Key": key };
  return (await api.send<{ data: ReportOutcome }>("POST", path, { ...body, ...words, ...times }, headers))
    .data;
}

export async function postPhoto(api: ApiClient, { key, orderId, picture }: Photo): Promise<PhotoOutcome> {
  const photo = fromDataUrl(picture);
  const path = withQuery(`/api/admin/deliveries/${orderId}/photo`, { report: key });
  return (await api.send<{ data: PhotoOutcome }>("POST", path, photo, { "Content-Type": photo.type })).data;
}
