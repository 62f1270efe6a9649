import { expect } from "vitest";
import type { ImportLine, ProductImport } from "#contract/admin/imports.ts";
import { IMPORT_PART_BYTES, type ImportList } from "#domain/catalog/imports.ts";
import { runImports } from "#server/office/importing/runs/import-job.ts";
import type { HttpClient, Reply } from "./http-client.ts";
import type { TestStore } from "./test-store.ts";

const IMPORTS = "/api/admin/imports";

/** Takes a file through the back office's import, running its job where a store would. */
export class Uploader {
  readonly #store: TestStore;
  readonly client: HttpClient;

  constructor(store: TestStore, client: HttpClient) {
    this.#store = store;
    this.client = client;
  }

  async start(size: number): Promise<number> {
    return (await this.client.post(IMPORTS, { file_name: "lista.csv", size })).body.data.id;
  }

  sendPart(id: number, number: number, bytes: Uint8Array, headers = {}): Promise<Reply> {
    const all = { "Content-Type": "application/octet-stream", ...headers };
    return this.client.send("PUT", `${IMPORTS}/${id}/parts/${number}`, bytes, all);
  }

  async preview(content: string | Buffer): Promise<ProductImport> {
    const file = Buffer.from(content);
    const id = await this.start(file.length);
    for (let start = 0; start < file.length; start += IMPORT_PART_BYTES) {
      await this.sendPart(id, start / IMPORT_PART_BYTES, file.subarray(start, start + IMPORT_PART_BYTES));
    }
    return this.read(id);
  }

  async read(id: number, choices = {}): Promise<ProductImport> {
    expect(await this.client.post(`${IMPORTS}/${id}/preview`, choices)).toMatchObject({ status: 200 });
    await runImports(this.#store);
    return this.show(id);
  }

  /** Without running the job. */
  async ask(id: number, choices = {}): Promise<Reply> {
    const version = (await this.show(id)).summary?.version ?? "none";
    return this.client.post(`${IMPORTS}/${id}/confirm`, { version, ...choices });
  }

  async confirm(id: number, choices = {}): Promise<ProductImport> {
    expect(await this.ask(id, choices)).toMatchObject({ status: 200 });
    await runImports(this.#store);
    return this.show(id);
  }

  async show(id: number): Promise<ProductImport> {
    return (await this.client.get(`${IMPORTS}/${id}`)).body.data;
  }

  async lines(id: number, list: ImportList): Promise<ImportLine[]> {
    return (await this.client.get(`${IMPORTS}/${id}/lines?list=${list}`)).body.data.data;
  }
}
