import { ReadableStream } from "node:stream/web";
import * as orders from "#contract/admin/orders.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { attemptOf, once } from "#server/people/admin-requests/repeats.ts";
import { authorOf, type TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { reduceLine } from "../amending/reduce-line.ts";
import { recordByHand } from "../payments/by-hand.ts";
import type { OrderRow } from "../records/tables.ts";
import { addNote, lockOrder } from "../records/write.ts";
import { cancelMany } from "../states/cancel.ts";
import { eraseAsMerchant } from "../states/erasure.ts";
import { stepBack } from "../states/step-back.ts";
import { closeFlags, dismissTransfer, moveOrder } from "../states/team-actions.ts";
import { ordersAsCsv } from "./export-orders.ts";
import { findOrders } from "./list.ts";
import { describeAllForMerchant, describeForMerchant } from "./views.ts";

export function orderAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  async function show(visitor: Visitor, id: number): Promise<{ data: orders.AdminOrder }> {
    return { data: await describeForMerchant(db, id, visitor.language) };
  }

  async function change(
    visitor: Visitor,
    { id }: { id: number },
    work: (tx: Db, author: TeamAuthor, order: OrderRow) => Promise<void>,
  ): Promise<{ data: orders.AdminOrder }> {
    await db.transaction(async (tx) => work(tx, authorOf(services, visitor), await lockOrder(tx, id)));
    return show(visitor, id);
  }

  api.openapi(orders.listOrders, async (c) => {
    return c.json({ data: await findOrders(db, c.req.valid("query"), c.var.visitor.language) }, 200);
  });

  api.openapi(orders.exportOrders, (c) => {
    const csv = ReadableStream.from(ordersAsCsv(db, c.req.valid("query"), c.var.visitor.language));
    return c.body(csv as globalThis.ReadableStream, 200, {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="pedidos-${havanaDay(services.now())}.csv"`,
    });
  });

  // Before `showOrder`, which would take "slips" for an id.
  api.openapi(orders.listSlips, async (c) => {
    return c.json(
      { data: await describeAllForMerchant(db, c.req.valid("query").ids, c.var.visitor.language) },
      200,
    );
  });

  api.openapi(orders.showOrder, async (c) => {
    return c.json(await show(c.var.visitor, c.req.valid("param").id), 200);
  });

  api.openapi(orders.changeState, async (c) => {
    const { state, expected_history } = c.req.valid("json");
    const reply = await change(c.var.visitor, c.req.valid("param"), (tx, author, order) =>
      moveOrder(tx, services, author, order, state, expected_history),
    );
    return c.json(reply, 200);
  });

  api.openapi(orders.stepBack, async (c) => {
    const reply = await change(c.var.visitor, c.req.valid("param"), (tx, author, order) =>
      stepBack(tx, services, author, order, c.req.valid("json").expected_history),
    );
    return c.json(reply, 200);
  });

  api.openapi(orders.cancelOrders, async (c) => {
    const data = await cancelMany(services, authorOf(services, c.var.visitor), c.req.valid("json").orders);
    return c.json({ data }, 200);
  });

  for (const [route, kind] of [
    [orders.addPayment, "payment"],
    [orders.addRefund, "refund"],
  ] as const) {
    api.openapi(route, async (c) => {
      const { id } = c.req.valid("param");
      const input = c.req.valid("json");
      await once(db, attemptOf(services, c, input), async (tx, author) =>
        recordByHand(tx, services, author, await lockOrder(tx, id), { ...input, kind }),
      );
      return c.json(await show(c.var.visitor, id), 200);
    });
  }

  api.openapi(orders.dismissTransfer, async (c) => {
    return c.json(await change(c.var.visitor, c.req.valid("param"), dismissTransfer), 200);
  });

  api.openapi(orders.closeFlags, async (c) => {
    const reply = await change(c.var.visitor, c.req.valid("param"), (tx, author, order) =>
      closeFlags(tx, author, order, c.req.valid("json").expected_entries),
    );
    return c.json(reply, 200);
  });

  api.openapi(orders.erasePeople, async (c) => {
    const erased = await change(c.var.visitor, c.req.valid("param"), (tx, author, order) =>
      eraseAsMerchant(tx, services, author, order),
    );
    return c.json(erased, 200);
  });

  api.openapi(orders.addNote, async (c) => {
    const { id } = c.req.valid("param");
    const { text } = c.req.valid("json");
    await once(db, attemptOf(services, c, text), async (tx, author) =>
      addNote(tx, author, await lockOrder(tx, id), text),
    );
    return c.json(await show(c.var.visitor, id), 200);
  });

  api.openapi(orders.addReduction, async (c) => {
    const { id } = c.req.valid("param");
    const input = c.req.valid("json");
    await reduceLine(services, attemptOf(services, c, input), id, input);
    return c.json(await show(c.var.visitor, id), 200);
  });
}
