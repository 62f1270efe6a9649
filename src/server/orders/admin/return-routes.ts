import { addReturn, quoteReturn } from "#contract/admin/returns.ts";
import { balanceDue, refundDue } from "#domain/orders/balance.ts";
import type { Language } from "#domain/text/language.ts";
import { attemptOf, once } from "#server/people/admin-requests/repeats.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Api } from "#server/platform/http/api.ts";
import { requireVersion } from "#server/platform/http/versions.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { OrderRow } from "../records/tables.ts";
import { lockOrder } from "../records/write.ts";
import { planReturn } from "../returns/plan-return.ts";
import { takeBack } from "../returns/take-back.ts";
import { describeForMerchant } from "./views.ts";

export function returnRoutes(api: Api, services: Services): void {
  const { db } = services;

  async function lockAsSeen(tx: Db, id: number, version: string, language: Language): Promise<OrderRow> {
    const order = await lockOrder(tx, id);
    requireVersion(version, await describeForMerchant(tx, id, language));
    return order;
  }

  api.openapi(addReturn, async (c) => {
    const [{ id }, input, { language }] = [c.req.valid("param"), c.req.valid("json"), c.var.visitor];
    await once(db, attemptOf(services, c, input), async (tx, author) =>
      takeBack(tx, services, author, await lockAsSeen(tx, id, input.version, language), input, language),
    );
    return c.json({ data: await describeForMerchant(db, id, language) }, 200);
  });

  api.openapi(quoteReturn, async (c) => {
    const [{ id }, goods, { language }] = [c.req.valid("param"), c.req.valid("json"), c.var.visitor];
    const { isVoid, account } = await db.transaction(async (tx) =>
      planReturn(tx, await lockAsSeen(tx, id, goods.version, language), goods, language),
    );
    return c.json(
      { data: { is_void: isVoid, due: balanceDue(account), refundDue: refundDue(account) } },
      200,
    );
  });
}
