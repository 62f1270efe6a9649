import { and, desc, eq, gt, lte } from "drizzle-orm";
import type { LinkInput, SentCart, SharedDelivery } from "#contract/shared-carts.ts";
import { fromThousandths, weightUnit } from "#domain/catalog/quantity.ts";
import { SHARED_CART_DAYS } from "#domain/store/limits.ts";
import { DAY, inSeconds } from "#domain/time/durations.ts";
import { shelfFor } from "#server/catalog/shelf/snapshot.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { enforceAddressLimit, enforceLimit, type Limit } from "#server/platform/http/rate-limit.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken, newToken } from "#server/platform/tokens.ts";
import { planDelivery } from "#server/terms/zones/delivery.ts";
import { lockCart, readCartLines } from "../cart/lines.ts";
import { sharedCartMessages } from "./messages.ts";
import { sweepNews } from "./news.ts";
import { type SharedCartRow, sharedCartNews, sharedCarts } from "./tables.ts";
import { orderedFrom } from "./uses.ts";

const LINKS: Limit = { name: "shared-carts", max: 20, seconds: inSeconds(DAY) };
const LINKS_BY_ADDRESS: Limit = { name: "shared-carts-by-address", max: 300, seconds: 3600 };

/** 144 bits, as any token has. */
const SECRET_LENGTH = 24;

function liveLinks(db: Db, owner: string, now: Date): Promise<SharedCartRow[]> {
  return db
    .select()
    .from(sharedCarts)
    .where(and(eq(sharedCarts.owner, owner), gt(sharedCarts.expiresAt, now)))
    .orderBy(desc(sharedCarts.id));
}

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
  input: LinkInput,
  key: string = newToken(),
): Promise<{ data: SentCart; url: string }> {
  const { db, config } = services;
  const { owner, language } = visitor;
  const lines = (await readCartLines(db, owner)).map(({ product, quantity }) => ({
    product_id: product.id,
    quantity: fromThousandths(quantity),
    name: product.name,
    unit: weightUnit(product.unit),
  }));
  if (lines.length === 0) throw new Refusal(409, sharedCartMessages.emptyCart);
  const delivery = input.delivery && (await checkDelivery(services, visitor, input.delivery));
  await enforceLimit(services, LINKS, owner);
  await enforceAddressLimit(services, LINKS_BY_ADDRESS, visitor);

  const content = { lines, delivery, notifyEmail: input.notify_email };
  const secretOf = (seed: string | null): string =>
    hashToken(JSON.stringify([seed, key, content])).slice(0, SECRET_LENGTH);
  const createdAt = services.now();
  const row = await db.transaction(async (tx) => {
    // Two copies of one request take turns.
    await lockCart(tx, owner, createdAt);
    const earlier = (await liveLinks(tx, owner, createdAt)).find(
      ({ seed, tokenHash }) => hashToken(secretOf(seed)) === tokenHash,
    );
    if (earlier) return earlier;
    const seed = newToken();
    const expiresAt = new Date(createdAt.getTime() + SHARED_CART_DAYS * DAY);
    const values = {
      ...content,
      seed,
      tokenHash: hashToken(secretOf(seed)),
      owner,
      language,
      createdAt,
      expiresAt,
    };
    return onlyRow(await tx.insert(sharedCarts).values(values).returning());
  });
  return { data: await presentSent(db, row), url: `${config.publicUrl}/cart/${secretOf(row.seed)}/pay` };
}

export async function sentCarts({ db, now }: Services, owner: string): Promise<SentCart[]> {
  return Promise.all((await liveLinks(db, owner, now())).map((row) => presentSent(db, row)));
}

/** The email that was left with the link goes too. */
export function revokeLink(db: Db, owner: string, id: number): Promise<void> {
  return db.transaction(async (tx) => {
    const isOwn = and(eq(sharedCarts.id, id), eq(sharedCarts.owner, owner));
    const [link] = await tx.select({ id: sharedCarts.id }).from(sharedCarts).where(isOwn).for("update");
    if (!link) throw new Refusal(404, sharedCartMessages.notFound);
    await tx.update(sharedCartNews).set({ email: null }).where(eq(sharedCartNews.sharedCartId, id));
    await tx.delete(sharedCarts).where(isOwn);
  });
}

export async function sweepSharedCarts({ db, now }: Services): Promise<void> {
  await db.delete(sharedCarts).where(lte(sharedCarts.expiresAt, now()));
  await sweepNews(db, now());
}
