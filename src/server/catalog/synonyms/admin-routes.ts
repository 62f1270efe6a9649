import * as calls from "#contract/admin/synonyms.ts";
import { attemptOf, once } from "#server/people/admin-requests/repeats.ts";
import { authorOf } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { addGroup, loadSynonyms, replaceGroup } from "./synonyms.ts";

export function synonymAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(calls.listSynonyms, async (c) => c.json({ data: await loadSynonyms(db) }, 200));

  api.openapi(calls.addSynonyms, async (c) => {
    const { words } = c.req.valid("json");
    const data = await once(db, attemptOf(services, c, words), (tx, author) => addGroup(tx, author, words));
    return c.json({ data }, 200);
  });

  api.openapi(calls.replaceSynonyms, async (c) => {
    const author = authorOf(services, c);
    const data = await replaceGroup(db, author, c.req.valid("param").key, c.req.valid("json"));
    return c.json({ data }, 200);
  });

  api.openapi(calls.removeSynonyms, async (c) => {
    const author = authorOf(services, c);
    const removal = { ...c.req.valid("query"), words: [] };
    return c.json({ data: await replaceGroup(db, author, c.req.valid("param").key, removal) }, 200);
  });
}
