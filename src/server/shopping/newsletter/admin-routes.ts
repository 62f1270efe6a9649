import * as calls from "#contract/admin/subscribers.ts";
import { adminWrite } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { findSubscribers, removeSubscriber, subscribersCsv } from "./subscribers.ts";

const FILE_NAME = { es: "suscriptores.csv", en: "subscribers.csv" };
const REMOVED = { es: "Ya no está en la lista.", en: "It is no longer on the list." };

export function subscriberAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(calls.listSubscribers, async (c) =>
    c.json({ data: await findSubscribers(db, c.req.valid("query"), c.var.visitor.language) }, 200),
  );

  api.openapi(calls.exportSubscribers, async (c) => {
    const { language } = c.var.visitor;
    return c.body(await subscribersCsv(services, language), 200, {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="${FILE_NAME[language]}"`,
    });
  });

  api.openapi(calls.removeSubscriber, async (c) => {
    await adminWrite(services, c, (tx, author) => removeSubscriber(tx, author, c.req.valid("param").id));
    return c.json({ message: REMOVED[c.var.visitor.language] }, 200);
  });
}
