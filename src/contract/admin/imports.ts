import { z } from "@hono/zod-openapi";
import {
  COLUMN_CHOICES,
  IMPORT_COLUMNS,
  IMPORT_LISTS,
  IMPORT_PART_BYTES,
  IMPORT_STAGES,
  IMPORT_STATES,
} from "#domain/catalog/imports.ts";
import { currencyCode, dataReply, jsonReply, messageBody, pageOf } from "../envelopes.ts";
import { line, optional, pageQuery, wholeNumber } from "../fields.ts";
import { forStaff, idParams, repeatableHeaders, version, versionInput } from "./access.ts";

const decimalMark = z.enum(["comma", "point"]);

const columnChoice = z
  .enum(COLUMN_CHOICES)
  .describe(
    "`ignore` is not read. `auto` is left to the importer, which alone reads such things as options.",
  );

const fileColumns = z.object({
  program: z.string().nullable().describe("That exported the file, if it is a known one."),
  choosable: z.array(z.enum(IMPORT_COLUMNS)),
  will_be_remembered: z.boolean(),
  uses: z.array(
    z.object({
      place: z.int().describe("In the header, from 0."),
      heading: z.string(),
      samples: z.array(z.string()),
      taken_for: columnChoice,
      origin: z.enum(["heading", "guess", "choice", "memory"]),
    }),
  ),
});

const productImport = z
  .object({
    id: z.int(),
    file_name: z.string(),
    size: z.int(),
    state: z
      .enum(IMPORT_STATES)
      .describe("The products are stored once it is `fetching` or `done`. `interrupted` changed nothing."),
    progress: z.object({ stage: z.enum(IMPORT_STAGES), done: z.int(), total: z.int() }).nullable(),
    decimal_mark: decimalMark.nullable(),
    sheet: z.string().nullable(),
    columns: fileColumns.nullable().describe("Which column was taken for what. Null in a list."),
    summary: z
      .object({
        version,
        currency: currencyCode,
        counts: z.record(z.enum([...IMPORT_LISTS, "unchanged"]), z.int()),
        needs_decimal_mark: z.boolean(),
        needs_columns: z.boolean(),
        sheets: z.array(z.string()),
        differs_from_preview: z.boolean(),
        pictures: z.object({ waiting: z.int(), fetched: z.int(), failed: z.int() }),
      })
      .nullable()
      .describe("The preview, and then the result."),
    created_at: z.iso.datetime(),
  })
  .openapi("ProductImport");
export type ProductImport = z.infer<typeof productImport>;

const importLine = z
  .object({
    row: z.int().optional(),
    column: z.string().optional().describe("As the file spells it."),
    value: z.string().optional(),
    cause: z.string().optional(),
    name: z.string().optional(),
    fields: z
      .array(z.object({ column: z.string(), from: z.string().optional(), to: z.string() }))
      .optional()
      .describe("The store's own columns, as the export writes them. Long texts are cut."),
  })
  .openapi("ImportLine");
export type ImportLine = z.infer<typeof importLine>;

const uploadInput = z.object({ file_name: line(255), size: wholeNumber(0, Number.MAX_SAFE_INTEGER) });
export type UploadInput = z.infer<typeof uploadInput>;

const previewInput = z.object({
  decimal_mark: optional(decimalMark),
  sheet: optional(line(100)),
  columns: z
    .array(z.object({ place: wholeNumber(0, 99_999), column: columnChoice }))
    .max(2000)
    .optional()
    .describe(
      "Changes to the preview's columns. They add to earlier ones, and are remembered once it is imported.",
    ),
});
export type PreviewInput = z.infer<typeof previewInput>;

const confirmInput = z.object({
  version: versionInput,
  skip_bad_rows: z.boolean().optional(),
  fetch_pictures: z.boolean().optional(),
});
export type ConfirmInput = z.infer<typeof confirmInput>;

const exportQuery = z.object({
  format: optional(z.enum(["csv", "xlsx"])),
  template: optional(z.enum(["1"])).describe("The headings alone."),
});

const theImport = dataReply("The import.", productImport);
const binary = { schema: z.string().openapi({ format: "binary" }) };

export const listImports = forStaff.get("/api/admin/imports", {
  summary: "The latest imports",
  responses: { 200: dataReply("The newest first.", z.array(productImport)) },
});

export const startUpload = forStaff.post("/api/admin/imports", {
  summary: "Start uploading a file of products",
  headers: repeatableHeaders,
  body: uploadInput,
  responses: { 201: theImport },
});

export const sendPart = forStaff.put("/api/admin/imports/{id}/parts/{number}", {
  summary: "Send a part of the file",
  description: `Parts count from 0, and all but the last hold ${IMPORT_PART_BYTES} bytes. One can be sent again, and with \`Content-Encoding: gzip\`.`,
  "x-max-body-bytes": IMPORT_PART_BYTES + 1024,
  params: idParams.extend({ number: wholeNumber(0, 999_999) }),
  upload: { "application/octet-stream": binary },
  responses: { 200: theImport },
});

export const startPreview = forStaff.post("/api/admin/imports/{id}/preview", {
  summary: "Read the uploaded file, or read it again",
  params: idParams,
  body: previewInput,
  responses: { 200: theImport },
});

export const showImport = forStaff.get("/api/admin/imports/{id}", {
  summary: "An import's progress, preview or result",
  description:
    "Staff get 403, here and in the import's other calls, for an owner's file that may have costs.",
  params: idParams,
  responses: { 200: theImport },
});

export const listLines = forStaff.get("/api/admin/imports/{id}/lines", {
  summary: "One list of the preview or the result",
  params: idParams,
  query: pageQuery.extend({ list: z.enum(IMPORT_LISTS) }),
  responses: { 200: dataReply("In the file's order.", pageOf(importLine)) },
});

export const confirmImport = forStaff.post("/api/admin/imports/{id}/confirm", {
  summary: "Import what was previewed",
  description:
    "Safe to repeat. If rows are refused by now and may not be skipped, it returns to `previewed`.",
  params: idParams,
  body: confirmInput,
  responses: { 200: theImport },
});

export const setFetching = forStaff.put("/api/admin/imports/{id}/pictures", {
  summary: "Fetch an import's missing pictures, or stop",
  params: idParams,
  body: z.object({ fetch: z.boolean() }),
  responses: { 200: theImport },
});

export const discardImport = forStaff.delete("/api/admin/imports/{id}", {
  summary: "Discard an upload that is not imported",
  params: idParams,
  responses: { 200: jsonReply("Discarded.", messageBody) },
});

export const downloadProducts = forStaff.get("/api/admin/exports/products", {
  summary: "The catalogue as a file, with headings in the visitor's language",
  query: exportQuery,
  responses: {
    200: {
      description: "CSV with a byte-order mark, or a workbook.",
      content: {
        "text/csv": binary,
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": binary,
      },
    },
  },
});
