import type { Random } from "#server/app/demo/random.ts";
import { type Document, resolve, type Schema } from "#server/testing/openapi-document.ts";

export type Fields = Record<string, unknown>;

export interface Sources {
  document: Document;
  random: Random;
  /** Where a field's value is looked for by its name, the first being the best. */
  known: Fields[];
  /** Whether to send a field that is not required. */
  isWanted(name: string): boolean;
}

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Every object within a reply, the outer ones first. */
export function recordsIn(value: unknown): Fields[] {
  if (typeof value !== "object" || value === null) return [];
  return [...(isFields(value) ? [value] : []), ...Object.values(value).flatMap(recordsIn)];
}

function fits(value: unknown, schema: Schema): boolean {
  if (schema.enum) return value !== null && schema.enum.includes(value);
  if (Array.isArray(value) && value.length < (schema.minItems ?? 0)) return false;
  const type = Array.isArray(value) ? "array" : typeof value === "number" ? "integer" : typeof value;
  const allowed = [schema.type].flat().map((each) => (each === "number" ? "integer" : each));
  return type !== "object" && allowed.includes(type);
}

/** A value that the schema allows, made of the store's real ids and versions where it can be. */
export function wellFormed(given: Schema, name: string, sources: Sources): unknown {
  const { document, random, known, isWanted } = sources;
  const schema = resolve(document, given);
  const [alternative] = schema.allOf ?? schema.anyOf ?? schema.oneOf ?? [];
  if (alternative) return wellFormed(alternative, name, sources);

  const real = known.map((fields) => fields[name]).find((value) => fits(value, schema));
  if (real !== undefined) return real;
  if (schema.enum) return random.pick(schema.enum.filter((value) => value !== null));
  if (schema.example !== undefined) return schema.example;
  switch ([schema.type].flat()[0]) {
    case "object":
      return Object.fromEntries(
        Object.entries(schema.properties ?? {})
          .filter(([field]) => schema.required?.includes(field) || isWanted(field))
          .map(([field, inner]) => [field, wellFormed(inner, field, sources)]),
      );
    case "array":
      return Array.from({ length: schema.minItems ?? 1 }, () => wellFormed(schema.items ?? {}, "", sources));
    case "number":
    case "integer":
      return Math.min(schema.maximum ?? 3, Math.max(schema.minimum ?? 1, random.between(1, 3)));
    case "boolean":
      return random.pick([true, false]);
    default:
      return `texto${random.between(1, 999_999)}`.slice(0, schema.maxLength);
  }
}
