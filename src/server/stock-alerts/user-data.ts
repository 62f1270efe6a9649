import { eq, or } from "drizzle-orm";
import { inLanguage } from "#domain/language.ts";
import type { UserDataPart } from "../accounts/user-data.ts";
import { products } from "../catalog/tables.ts";
import { userOwner } from "../platform/http/visitor.ts";
import { stockAlerts } from "./tables.ts";

export const stockAlertData: UserDataPart = {
  name: "stock_alerts",
  /** Not by email: registering with an address does not prove that it is one's own. */
  async collect(db, user) {
    const { email, requestedAt } = stockAlerts;
    const rows = await db
      .select({ product_id: products.id, name: products.name, email, requested_at: requestedAt })
      .from(stockAlerts)
      .innerJoin(products, eq(products.id, stockAlerts.productId))
      .where(eq(stockAlerts.owner, userOwner(user)))
      .orderBy(stockAlerts.id);
    return rows.map((row) => ({ ...row, name: inLanguage(row.name, user.language) }));
  },
  async erase(tx, user) {
    await tx
      .delete(stockAlerts)
      .where(or(eq(stockAlerts.owner, userOwner(user)), eq(stockAlerts.email, user.email)));
  },
  async adoptGuest(tx, guestOwner, user) {
    await tx
      .update(stockAlerts)
      .set({ owner: userOwner(user) })
      .where(eq(stockAlerts.owner, guestOwner));
  },
};
