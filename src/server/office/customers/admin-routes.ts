import * as calls from "#contract/admin/customers.ts";
import { adminWrite } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { describeCustomer } from "./describe.ts";
import { findCustomerOrders, findCustomers } from "./find.ts";
import { saveNote } from "./note.ts";

export function customerAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(calls.listCustomers, async (c) => {
    return c.json({ data: await findCustomers(db, c.req.valid("query"), c.var.visitor.language) }, 200);
  });

  api.openapi(calls.showCustomer, async (c) => {
    return c.json({ data: await describeCustomer(db, c.req.valid("param").phone) }, 200);
  });

  api.openapi(calls.listCustomerOrders, async (c) => {
    const { phone } = c.req.valid("param");
    return c.json(
      { data: await findCustomerOrders(db, phone, c.req.valid("query"), c.var.visitor.language) },
      200,
    );
  });

  api.openapi(calls.saveNote, async (c) => {
    const { phone } = c.req.valid("param");
    const data = await adminWrite(services, c, (tx, author) =>
      saveNote(tx, author, phone, c.req.valid("json")),
    );
    return c.json({ data }, 200);
  });
}
