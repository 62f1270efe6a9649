import { z } from "@hono/zod-openapi";
import { MAX_SYNONYM_LENGTH, MAX_SYNONYMS_IN_GROUP } from "#domain/store/settings-limits.ts";
import { fold } from "#domain/text/text.ts";
import { dataReply } from "../envelopes.ts";
import { line, refuse } from "../fields.ts";
import { forOwners, repeatableHeaders, version, versionInput } from "./access.ts";

const synonymGroup = z
  .object({ key: z.string(), words: z.array(z.string()), is_built_in: z.boolean(), version })
  .openapi("SynonymGroup");
export type SynonymGroup = z.infer<typeof synonymGroup>;

const TOO_FEW = {
  es: "Escribe al menos dos palabras o frases distintas, separadas por comas. Las tildes y las mayúsculas no cuentan.",
  en: "Enter at least two different words or phrases, with commas between them. Accents and capitals do not count.",
};

const words = z
  .array(line(MAX_SYNONYM_LENGTH))
  .max(MAX_SYNONYMS_IN_GROUP)
  .transform((typed, context) => {
    const folded = typed.map(fold);
    const distinct = typed.filter((word, at) => fold(word) !== "" && folded.indexOf(fold(word)) === at);
    return distinct.length >= 2 ? distinct : refuse(context, TOO_FEW);
  });

const path = "/api/admin/synonyms";
const params = z.object({ key: z.string() });

export const listSynonyms = forOwners.get(path, {
  responses: {
    200: dataReply("The merchant's groups, newest first, then the built-in ones.", z.array(synonymGroup)),
  },
});

export const addSynonyms = forOwners.post(path, {
  headers: repeatableHeaders,
  body: z.object({ words }),
  responses: { 200: dataReply("The group.", synonymGroup) },
});

export const replaceSynonyms = forOwners.put(`${path}/{key}`, {
  params,
  body: z.object({ words, version: versionInput }),
  responses: { 200: dataReply("The group.", synonymGroup) },
});

export const removeSynonyms = forOwners.delete(`${path}/{key}`, {
  params,
  query: z.object({ version: versionInput }),
  responses: { 200: dataReply("The group.", synonymGroup) },
});
