import type { ImportLine, ProductImport } from "#contract/admin/imports.ts";
import type { Page } from "#contract/envelopes.ts";
import { type ApiClient, type Query, unlessGone } from "#web/api/client.ts";

type ImportReply = Promise<{ data: ProductImport }>;
export type ImportSummary = NonNullable<ProductImport["summary"]>;

const IMPORTS = "/api/admin/imports";

export const importPath = (id: string | number): string => `${IMPORTS}/${encodeURIComponent(id)}`;

export function hasGoodRows({ counts }: ImportSummary): boolean {
  return counts.created + counts.changed + counts.unchanged > 0;
}

export function getImports(api: ApiClient): Promise<{ data: ProductImport[] }> {
  return api.get(IMPORTS);
}

export function getImport(api: ApiClient, id: string | number): ImportReply {
  return api.get(importPath(id));
}

export function getLines(api: ApiClient, id: string, query: Query): Promise<{ data: Page<ImportLine> }> {
  return api.get(`${importPath(id)}/lines`, query);
}

export function startUpload(api: ApiClient, { name, size }: File, key: string): ImportReply {
  return api.send("POST", IMPORTS, { file_name: name, size }, { "Idempotency-Key": key });
}

export function startPreview(api: ApiClient, id: string | number, choices: object = {}): ImportReply {
  return api.send("POST", `${importPath(id)}/preview`, choices);
}

export function confirmImport(api: ApiClient, id: string, choices: object): ImportReply {
  return api.send("POST", `${importPath(id)}/confirm`, choices);
}

export function setFetching(api: ApiClient, id: string, fetch: boolean): ImportReply {
  return api.send("PUT", `${importPath(id)}/pictures`, { fetch });
}

export function discardImport(api: ApiClient, id: string): Promise<unknown> {
  return api.send("DELETE", importPath(id)).catch(unlessGone);
}
