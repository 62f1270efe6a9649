import { ReadableStream } from "node:stream/web";
import * as orders from "#contract/admin-orders.ts";
import { havanaDay } from "#domain/havana-time.ts";
import { attemptOf, once } from "../admin/repeats.ts";
import { authorOf, type TeamAuthor } from "../change-log/record.ts";
import { recordByHand } from "../ledger/by-hand.ts";
import type { Db } from "../platform/database/database.ts";
import type { Api } from "../platform/http/api.ts";
import type { Visitor } from "../platform/http/visitor.ts";
import type { Services } from "../services.ts";
import { findOrders } from "./admin-list.ts";
import { describeAllForMerchant, describeForMerchant } from "./admin-views.ts";
import { cancelMany } from "./cancel.ts";
import { eraseAsMerchant } from "./erasure.ts";
import { ordersAsCsv } from "./export-orders.ts";
import { reduceLine } from "./reduce-line.ts";
import { stepBack } from "./step-back.ts";
import type { OrderRow } from "./tables.ts";
import { addNote, closeFlags, dismissTransfer, moveOrder } from "./team-actions.ts";
import { lockOrder } from "./transitions.ts";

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
    return c.json(await change(c.var.visitor, c.req.valid("param"), eraseAsMerchant), 200);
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
