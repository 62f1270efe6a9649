import { z } from "@hono/zod-openapi";

/** The shapes that every call shares. */

export const amount = z.int().openapi({ description: "Minor units of the currency that the reply names." });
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
  message: z.string().optional().openapi({ description: "Present when the page asked for is past the end." }),
});
export type Page<Item> = z.infer<typeof pageFields> & { data: Item[] };

export function pageOf<Item extends z.ZodType>(item: Item): z.ZodType<Page<z.output<Item>>> {
  return pageFields.extend({ data: z.array(item) });
}

interface JsonContent<Schema> {
  content: { "application/json": { schema: Schema } };
}

export function jsonReply<Schema extends z.ZodType>(
  description: string,
  schema: Schema,
): JsonContent<Schema> & { description: string } {
  return { description, content: { "application/json": { schema } } };
}

export function jsonBody<Schema extends z.ZodType>(schema: Schema): JsonContent<Schema> & { required: true } {
  return { required: true, content: { "application/json": { schema } } };
}

const ERRORS = {
  400: "The email or the password is wrong.",
  401: "Not signed in.",
  403: "Not allowed.",
  404: "Not found.",
  409: "What the request relied on has changed.",
  413: "The body is too large.",
  419: "The X-XSRF-TOKEN header does not match the XSRF-TOKEN cookie.",
  422: "Refused input. `errors` maps each field to its texts.",
  429: "Too many attempts.",
};
export type ErrorStatus = keyof typeof ERRORS;

type ErrorReply = JsonContent<typeof errorBody> & { description: string };

export function errorReplies<Status extends ErrorStatus>(...statuses: Status[]): Record<Status, ErrorReply> {
  const replies = statuses.map((status) => [status, jsonReply(ERRORS[status], errorBody)]);
  return Object.fromEntries(replies);
}

/** What any call with a body can answer. */
export const writeErrors: Record<413 | 419 | 422, ErrorReply> = errorReplies(413, 419, 422);
