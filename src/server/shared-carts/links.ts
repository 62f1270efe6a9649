import { and, desc, eq, gt, lte } from "drizzle-orm";
import type { SentCart, SharedDelivery } from "#contract/shared-carts.ts";
import { DAY, inSeconds } from "#domain/durations.ts";
import { SHARED_CART_DAYS } from "#domain/limits.ts";
import { readCartLines } from "../cart/lines.ts";
import { shelfFor } from "../catalog/shelf.ts";
import { type Db, onlyRow } from "../platform/database/database.ts";
import { enforceAddressLimit, enforceLimit, type Limit } from "../platform/http/rate-limit.ts";
import { Refusal } from "../platform/http/refusal.ts";
import type { Visitor } from "../platform/http/visitor.ts";
import { hashToken, newToken } from "../platform/tokens.ts";
import type { Services } from "../services.ts";
import { planDelivery } from "../shipping/delivery.ts";
import { sharedCartMessages } from "./messages.ts";
import { type SharedCartRow, sharedCarts } from "./tables.ts";
import { orderedFrom } from "./uses.ts";

const LINKS: Limit = { name: "shared-carts", max: 20, seconds: inSeconds(DAY) };
const LINKS_BY_ADDRESS: Limit = { name: "shared-carts-by-address", max: 300, seconds: 3600 };

async function presentSent(db: Db, row: SharedCartRow): Promise<SentCart> {
  return {
    id: row.id,
    line_count: row.lines.length,
    has_delivery: row.delivery !== null,
    created_at: row.createdAt.toISOString(),
    expires_at: row.expiresAt.toISOString(),
    ordered: await orderedFrom(db, row.id),
  };
}

/** Refuses a place that checkout would refuse, and gives the others their official names. */
async function checkDelivery(
  services: Services,
  visitor: Visitor,
  typed: SharedDelivery,
): Promise<SharedDelivery> {
  const { catalog, terms } = await shelfFor(services, visitor);
  const choice = { ...typed, shipping_method: "home_shipping" as const };
  const planned = planDelivery(choice, catalog.terms, terms);
  const { province = typed.province, municipality = typed.municipality } = planned;
  return { ...typed, province, municipality };
}

export async function makeLink(
  services: Services,
  visitor: Visitor,
  typed: SharedDelivery | undefined,
): Promise<{ data: SentCart; url: string }> {
  const { db, config } = services;
  const lines = (await readCartLines(db, visitor.owner)).map(({ product, quantity }) => ({
    product_id: product.id,
    quantity,
    name: product.name,
  }));
  if (lines.length === 0) throw new Refusal(409, sharedCartMessages.emptyCart);
  const delivery = typed && (await checkDelivery(services, visitor, typed));
  await enforceLimit(services, LINKS, visitor.owner);
  await enforceAddressLimit(services, LINKS_BY_ADDRESS, visitor);

  const token = newToken();
  const createdAt = services.now();
  const expiresAt = new Date(createdAt.getTime() + SHARED_CART_DAYS * DAY);
  const values = { tokenHash: hashToken(token), owner: visitor.owner, lines, delivery, createdAt, expiresAt };
  const row = onlyRow(await db.insert(sharedCarts).values(values).returning());
  return { data: await presentSent(db, row), url: `${config.publicUrl}/cart/${token}/pay` };
}

export async function sentCarts({ db, now }: Services, owner: string): Promise<SentCart[]> {
  const rows = await db
    .select()
    .from(sharedCarts)
    .where(and(eq(sharedCarts.owner, owner), gt(sharedCarts.expiresAt, now())))
    .orderBy(desc(sharedCarts.id));
  return Promise.all(rows.map((row) => presentSent(db, row)));
}

export async function revokeLink(db: Db, owner: string, id: number): Promise<void> {
  const erased = await db
    .delete(sharedCarts)
    .where(and(eq(sharedCarts.id, id), eq(sharedCarts.owner, owner)))
    .returning({ id: sharedCarts.id });
  if (erased.length === 0) throw new Refusal(404, sharedCartMessages.notFound);
}

export async function sweepSharedCarts({ db, now }: Services): Promise<void> {
  await db.delete(sharedCarts).where(lte(sharedCarts.expiresAt, now()));
}
