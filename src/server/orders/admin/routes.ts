import { ReadableStream } from "node:stream/web";
import type { Context } from "hono";
import * as amendments from "#contract/admin/amendments.ts";
import * as orders from "#contract/admin/orders.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { type Attempt, attemptOf, once } from "#server/people/admin-requests/repeats.ts";
import { adminWrite, authorOf, type TeamAuthor, type Write } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Api, Environment } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { recordByHand } from "../payments/by-hand.ts";
import { collect } from "../payments/collect.ts";
import { undoEntry } from "../payments/undo.ts";
import type { OrderRow } from "../records/tables.ts";
import { addNote, lockOrder, nameReceiver } from "../records/write.ts";
import { closeReports } from "../road/reports.ts";
import { eraseAsMerchant } from "../states/erasure.ts";
import { stepBack } from "../states/step-back.ts";
import { cancelMany, closeFlags, dismissTransfer, moveOrder } from "../states/team-actions.ts";
import { amendmentRequest, previewAmendment, reductionRequest, saveAmendment } from "./amendments.ts";
import { ordersAsCsv } from "./export-orders.ts";
import { describeAllForMerchant, describeForMerchant, findOrders } from "./views.ts";

export function orderAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  /** A call that names an order in its path. */
  type Call = Context<Environment, string, { out: { param: { id: number } } }>;
  type Work = (tx: Db, author: TeamAuthor, order: OrderRow) => Promise<void>;

  async function show(c: Call): Promise<{ data: orders.AdminOrder }> {
    return { data: await describeForMerchant(db, c.req.valid("param").id, c.var.visitor.language) };
  }

  /** With an `attempt`, the work counts once for its Idempotency-Key. */
  async function change(c: Call, work: Work, attempt?: Attempt): Promise<{ data: orders.AdminOrder }> {
    const write: Write = async (tx, author) => work(tx, author, await lockOrder(tx, c.req.valid("param").id));
    await (attempt ? once(db, attempt, write) : adminWrite(services, c, write));
    return show(c);
  }

  api.openapi(orders.listOrders, async (c) => {
    return c.json(
      { data: await findOrders(db, c.req.valid("query"), services.now(), c.var.visitor.language) },
      200,
    );
  });

  api.openapi(orders.exportOrders, (c) => {
    const csv = ReadableStream.from(
      ordersAsCsv(db, c.req.valid("query"), services.now(), c.var.visitor.language),
    );
    return c.body(csv as globalThis.ReadableStream, 200, {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="pedidos-${havanaDay(services.now())}.csv"`,
    });
  });

  // Before `showOrder`, which would take "slips" for an id.
  api.openapi(orders.listSlips, async (c) => {
    const data = await describeAllForMerchant(db, c.req.valid("query").ids, c.var.visitor.language);
    return c.json({ data }, 200);
  });

  api.openapi(orders.showOrder, async (c) => c.json(await show(c), 200));

  api.openapi(orders.changeState, async (c) => {
    const { state, expected_history, received_by } = c.req.valid("json");
    const work: Work = async (tx, author, order) => {
      const named = state === "delivered" ? await nameReceiver(tx, order, received_by) : order;
      await moveOrder(tx, services, author, named, state, expected_history);
    };
    return c.json(await change(c, work), 200);
  });

  api.openapi(orders.stepBack, async (c) => {
    const work: Work = (tx, author, order) =>
      stepBack(tx, services, author, order, c.req.valid("json").expected_history);
    return c.json(await change(c, work), 200);
  });

  api.openapi(orders.cancelOrders, async (c) => {
    const data = await cancelMany(services, authorOf(services, c), c.req.valid("json").orders);
    return c.json({ data }, 200);
  });

  for (const [route, kind] of [
    [orders.addPayment, "payment"],
    [orders.addRefund, "refund"],
  ] as const) {
    api.openapi(route, async (c) => {
      const input = c.req.valid("json");
      const work: Work = (tx, author, order) => recordByHand(tx, services, author, order, { ...input, kind });
      return c.json(await change(c, work, attemptOf(services, c, input)), 200);
    });
  }

  api.openapi(orders.addCollection, async (c) => {
    const input = c.req.valid("json");
    const work: Work = (tx, author, order) => collect(tx, services, author, order, input);
    return c.json(await change(c, work, attemptOf(services, c, input)), 200);
  });

  api.openapi(orders.undoPayment, async (c) => {
    const work: Work = (tx, author, order) =>
      undoEntry(tx, services, author, order, c.req.valid("json").entry_id);
    return c.json(await change(c, work), 200);
  });

  api.openapi(orders.dismissTransfer, async (c) => {
    return c.json(await change(c, dismissTransfer), 200);
  });

  api.openapi(orders.closeFlags, async (c) => {
    const work: Work = (tx, author, order) =>
      closeFlags(tx, author, order, c.req.valid("json").expected_entries);
    return c.json(await change(c, work), 200);
  });

  api.openapi(orders.closeReports, async (c) => {
    const work: Work = (tx, author, order) => closeReports(tx, author, order, c.req.valid("query").through);
    return c.json(await change(c, work), 200);
  });

  api.openapi(orders.erasePeople, async (c) => {
    const work: Work = (tx, author, order) => eraseAsMerchant(tx, services, author, order);
    return c.json(await change(c, work), 200);
  });

  api.openapi(orders.addNote, async (c) => {
    const { text } = c.req.valid("json");
    const work: Work = (tx, author, order) => addNote(tx, author, order, text);
    return c.json(await change(c, work, attemptOf(services, c, text)), 200);
  });

  api.openapi(orders.addReduction, async (c) => {
    const { id } = c.req.valid("param");
    const input = c.req.valid("json");
    await saveAmendment(
      services,
      attemptOf(services, c, input),
      id,
      reductionRequest(input, c.var.visitor.language),
    );
    return c.json(await show(c), 200);
  });

  api.openapi(amendments.addAmendment, async (c) => {
    const input = c.req.valid("json");
    const request = amendmentRequest(input, c.var.visitor.language);
    await saveAmendment(services, attemptOf(services, c, input), c.req.valid("param").id, request);
    return c.json(await show(c), 200);
  });

  api.openapi(amendments.previewAmendment, async (c) => {
    const request = amendmentRequest(c.req.valid("json"), c.var.visitor.language);
    const data = await previewAmendment(services, authorOf(services, c), c.req.valid("param").id, request);
    return c.json({ data }, 200);
  });
}
