import * as calls from "#contract/admin/claims.ts";
import { attemptOf, once } from "#server/people/admin-requests/repeats.ts";
import { adminWrite, authorOf } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readPulse } from "../pulse/pulse.ts";
import { answerClaim, withdrawVoucher } from "./answer.ts";
import { describeClaim, listClaims } from "./read.ts";

export function claimAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(calls.listClaims, async (c) => {
    const pulse = await readPulse(services, authorOf(services, c).user);
    return c.json({ ...(await listClaims(db, c.req.valid("query"), c.var.visitor.language)), pulse }, 200);
  });

  api.openapi(calls.showClaim, async (c) => {
    const wasRefunded = Boolean(c.req.valid("query").already_refunded);
    return c.json(
      { data: await describeClaim(db, c.req.valid("param").id, c.var.visitor.language, wasRefunded) },
      200,
    );
  });

  api.openapi(calls.answerClaim, async (c) => {
    const [{ id }, input, { language }] = [c.req.valid("param"), c.req.valid("json"), c.var.visitor];
    await once(db, attemptOf(services, c, input), (tx, author) =>
      answerClaim(tx, services, author, id, input, language),
    );
    return c.json({ data: await describeClaim(db, id, language) }, 200);
  });

  api.openapi(calls.withdrawVoucher, async (c) => {
    const { id, code } = c.req.valid("param");
    await adminWrite(services, c, (tx, author) => withdrawVoucher(tx, services, author, id, code));
    return c.json({ data: await describeClaim(db, id, c.var.visitor.language) }, 200);
  });
}
