import * as people from "#contract/admin/people.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { attemptOf } from "../admin-requests/repeats.ts";
import { adminWrite } from "../change-log/record.ts";
import { addMember, renewLink } from "./invitations.ts";
import { listTeam, presentMember, setRole } from "./members.ts";
import { teamMessages } from "./messages.ts";

export function teamAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(people.listTeam, async (c) => c.json({ data: await listTeam(db, services.now()) }, 200));

  api.openapi(people.addMember, async (c) => {
    const input = c.req.valid("json");
    return c.json({ data: await addMember(services, attemptOf(services, c, input), input) }, 200);
  });

  api.openapi(people.changeRole, async (c) => {
    const saved = await adminWrite(services, c, (tx, author) =>
      setRole(tx, author, c.req.valid("param").id, c.req.valid("json")),
    );
    return c.json({ data: presentMember(saved) }, 200);
  });

  api.openapi(people.removeMember, async (c) => {
    await adminWrite(services, c, (tx, author) =>
      setRole(tx, author, c.req.valid("param").id, { ...c.req.valid("query"), role: "shopper" }),
    );
    return c.json({ message: teamMessages.removed[c.var.visitor.language] }, 200);
  });

  api.openapi(people.renewLink, async (c) => {
    return c.json({ data: await renewLink(services, attemptOf(services, c), c.req.valid("param").id) }, 200);
  });
}
