import { eq } from "drizzle-orm";
import * as deliveries from "#contract/admin-deliveries.ts";
import { balanceDue } from "#domain/balance.ts";
import { formatTotal } from "#domain/money.ts";
import { authorOf } from "../change-log/record.ts";
import { recordByHand } from "../ledger/by-hand.ts";
import type { TeamAuthor } from "../orders/log.ts";
import { type OrderRow, orders } from "../orders/tables.ts";
import { moveOrder } from "../orders/team-actions.ts";
import { lockOrder } from "../orders/transitions.ts";
import type { Db } from "../platform/database/database.ts";
import type { Api } from "../platform/http/api.ts";
import { fieldRefusal, Refusal } from "../platform/http/refusal.ts";
import type { Visitor } from "../platform/http/visitor.ts";
import type { Services } from "../services.ts";
import { assignOrders, findCouriers } from "./couriers.ts";
import { deliveryMessages } from "./messages.ts";
import { deliverySheet } from "./sheet.ts";

export function deliveryAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  /** To a courier, someone else's order is one that does not exist. */
  function change(
    visitor: Visitor,
    { id }: { id: number },
    work: (tx: Db, author: TeamAuthor, order: OrderRow) => Promise<void>,
  ): Promise<{ data: Pick<OrderRow, "state" | "paid"> }> {
    const author = authorOf(services, visitor);
    return db.transaction(async (tx) => {
      const [order] = await tx.select().from(orders).where(eq(orders.id, id)).for("no key update");
      const isOwn = order?.courierId === author.user.id && order.state !== "pending";
      if (!order || (author.user.role === "courier" && !isOwn))
        throw new Refusal(404, deliveryMessages.notOwn);
      await work(tx, author, order);
      const { state, paid } = await lockOrder(tx, id);
      return { data: { state, paid } };
    });
  }

  api.openapi(deliveries.showSheet, async (c) => {
    const { user, language } = c.var.visitor;
    const isCourier = user?.role === "courier";
    const query = isCourier ? { courier: user.id } : c.req.valid("query");
    const sheet = await deliverySheet(db, query, services.now(), language);
    return c.json({ data: { ...sheet, couriers: isCourier ? [] : await findCouriers(db) } }, 200);
  });

  api.openapi(deliveries.advanceDelivery, async (c) => {
    const reply = await change(c.var.visitor, c.req.valid("param"), (tx, author, order) =>
      moveOrder(tx, services, author, order, c.req.valid("json").state),
    );
    return c.json(reply, 200);
  });

  api.openapi(deliveries.collectCash, async (c) => {
    const cash = c.req.valid("json");
    const reply = await change(c.var.visitor, c.req.valid("param"), (tx, author, order) => {
      // A courier cannot undo a slip of the finger.
      const due = balanceDue(order);
      if (cash.expected_paid === order.paid && cash.amount > due)
        throw fieldRefusal("amount", deliveryMessages.moreThanDue(formatTotal(due, order.currency)));
      return recordByHand(tx, services, author, order, { ...cash, kind: "payment", method: "cash" });
    });
    return c.json(reply, 200);
  });

  api.openapi(deliveries.listCouriers, async (c) => c.json({ data: await findCouriers(db) }, 200));

  api.openapi(deliveries.assignCourier, async (c) => {
    const author = authorOf(services, c.var.visitor);
    return c.json({ data: await db.transaction((tx) => assignOrders(tx, author, c.req.valid("json"))) }, 200);
  });
}
