import { z } from "@hono/zod-openapi";

/** The shapes that every call shares. */

export const amount = z.int().describe("Minor units of the currency that the reply names.");
export const currencyCode = z.string().openapi({ description: "A currency's short name.", example: "USD" });

export const messageBody = z.object({ message: z.string() }).openapi("Message");
export type MessageBody = z.infer<typeof messageBody>;

export const errorBody = z
  .object({ message: z.string(), errors: z.record(z.string(), z.array(z.string())).optional() })
  .openapi("Error");
export type ErrorBody = z.infer<typeof errorBody>;

const pageFields = z.object({
  total: z.int(),
  per_page: z.int(),
  current_page: z.int(),
  last_page: z.int(),
  from: z.int().nullable(),
  to: z.int().nullable(),
  message: z.string().optional().describe("Present when the page asked for is past the end."),
});
export type Page<Item> = z.infer<typeof pageFields> & { data: Item[] };

export function pageOf<Item extends z.ZodType>(item: Item): z.ZodType<Page<z.output<Item>>> {
  return pageFields.extend({ data: z.array(item) });
}

export interface JsonContent<Schema> {
  content: { "application/json": { schema: Schema } };
}
export type JsonReply<Schema> = JsonContent<Schema> & { description: string };

export function jsonContent<Schema extends z.ZodType>(schema: Schema): JsonContent<Schema> {
  return { content: { "application/json": { schema } } };
}

export function jsonReply<Schema extends z.ZodType>(description: string, schema: Schema): JsonReply<Schema> {
  return { description, ...jsonContent(schema) };
}

/** A reply whose only field is `data`. */
export function dataReply<Data extends z.ZodType>(
  description: string,
  data: Data,
): JsonReply<z.ZodObject<{ data: Data }>> {
  return jsonReply(description, z.object({ data }));
}

export const quantity = z.number().describe("Whole, or a weight to three places.");
export const weighedIn = z.enum(["lb", "kg"]).optional().describe("Missing for what is sold by the unit.");
