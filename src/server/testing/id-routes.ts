import { id } from "#contract/fields.ts";
import type { Document, Schema } from "./openapi-document.ts";
import { resolve } from "./openapi-document.ts";

const ID_NAME = /(^|_)(ids?|token|reference)$|Ids?$/;

/** A field of the `id` kind is known by its upper limit, whatever it is called. */
function isIdLimit(maximum: number | undefined): boolean {
  return maximum !== undefined && id.safeParse(maximum).success && !id.safeParse(maximum + 1).success;
}

/** Every route with a parameter in its path, or an id or a token at any depth of its body: "PUT /api/a/{id}". */
export function routesThatTakeAnId(document: Document): string[] {
  function hasId(schema: Schema | undefined): boolean {
    if (!schema) return false;
    if (schema.$ref) return hasId(resolve(document, schema));
    const { properties = {}, items, allOf = [], anyOf = [], oneOf = [] } = schema;
    return (
      isIdLimit(schema.maximum) ||
      Object.keys(properties).some((name) => ID_NAME.test(name)) ||
      [...Object.values(properties), items, ...allOf, ...anyOf, ...oneOf].some(hasId)
    );
  }

  return Object.entries(document.paths).flatMap(([path, operations]) =>
    Object.entries(operations)
      .filter(
        ([, { requestBody }]) =>
          path.includes("{") || Object.values(requestBody?.content ?? {}).some(({ schema }) => hasId(schema)),
      )
      .map(([method]) => `${method.toUpperCase()} ${path}`),
  );
}
