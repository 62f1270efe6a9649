import { eq } from "drizzle-orm";
import type { CartItem } from "#contract/cart.ts";
import { HOUR } from "#domain/time/durations.ts";
import { charges } from "#server/orders/charges/tables.ts";
import { passwordResets } from "#server/people/accounts/tables.ts";
import { hashToken, newToken } from "#server/platform/tokens.ts";
import { basketReminders } from "#server/shopping/basket-reminders/tables.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { BENEFICIARY_FORM, checkOut, putInCart } from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { order } from "#server/testing/payments.ts";
import type { TestStore } from "#server/testing/test-store.ts";
import { Uploader } from "#server/testing/uploader.ts";
import type { Fields } from "./well-formed.ts";

export type MakeFields = (caller: HttpClient) => Promise<Fields>;

/** For the calls that need something of the caller's own, or something that an earlier call would have spent. */
export function lastMomentHints(
  store: TestStore,
  product: { id: number },
  memberId: number,
): [RegExp, MakeFields][] {
  const ownAccount: MakeFields = async (caller) => {
    const { id, email } = (await caller.get("/api/user")).body;
    return { id, email };
  };

  const ownOrder: MakeFields = async (caller) => {
    await putInCart(caller, product);
    return { id: (await checkOut(caller)).body.payform?.transaction.id };
  };

  const ownReminder: MakeFields = async (caller) => {
    const token = `my-${(await ownOrder(caller)).id}`;
    return { token, weeks: 4 };
  };

  const ownBasket: MakeFields = async (caller) => {
    await store.db.delete(basketReminders);
    await caller.send("PUT", `/api/order-links/${(await ownReminder(caller)).token}/reminder`, { weeks: 4 });
    const token = (await caller.get("/api/reminders")).body.data?.[0]?.basket_url.split("/").pop();
    const { quote, offer } = (await caller.get(`/api/baskets/${token}`)).body.data ?? {};
    return {
      token,
      version: offer?.version,
      lines: quote?.items.map((item: CartItem) => ({ product_id: item.product.id, quantity: item.quantity })),
      expected_total: quote?.total,
      expected_currency: quote?.currency,
    };
  };

  const ownBeneficiary: MakeFields = async (caller) => ({
    id: (await caller.post("/api/beneficiaries", BENEFICIARY_FORM)).body.data?.id,
  });

  const sharedCart: MakeFields = async (caller) => {
    await putInCart(caller, product);
    const { data, url } = (await caller.post("/api/shared-carts", {})).body;
    return { id: data?.id, token: url?.split("/").at(-2), own_lines: "keep" };
  };

  const resetLink: MakeFields = async () => {
    const token = newToken();
    const expiresAt = new Date(store.now().getTime() + HOUR);
    await store.db
      .insert(passwordResets)
      .values({ tokenHash: hashToken(token), userId: memberId, expiresAt });
    return { token };
  };

  const noticeAddress: MakeFields = async () => {
    const { id } = await order(store, "transfermovil", product);
    const secret = newToken();
    await store.db
      .update(charges)
      .set({ noticeKey: hashToken(secret) })
      .where(eq(charges.orderId, id));
    return { secret };
  };

  const appIcon: MakeFields = async (caller) => ({
    file: (await caller.get("/manifest.webmanifest")).body.icons[0].src.split("/").pop(),
  });

  const newestRating: MakeFields = async (owner) => ({
    id: (await owner.get("/api/admin/ratings")).body.data.data[0]?.id,
  });

  // A test store's sources of rates are at its own address.
  const followedRate: MakeFields = async () => {
    const followers = store.db
      .update(currencies)
      .set({ rateSource: "central_bank" })
      .where(eq(currencies.isMain, false));
    return { id: (await followers.returning())[0]?.id };
  };

  const queuedOrder: MakeFields = async (owner) => {
    await order(store, "cash", product);
    const [{ id, version } = {}] = (await owner.get("/api/admin/queue?tab=all")).body.data?.orders.data ?? [];
    return { orders: [{ id, version }] };
  };
  const previewedPrices: MakeFields = async (owner) => {
    const change = { direction: "up", kind: "fixed", value: 5 };
    const preview = await owner.get(
      "/api/admin/products/price-changes/preview?direction=up&kind=fixed&value=5",
    );
    return { ...change, version: preview.body.data?.version };
  };

  let couriers = 0;
  const courierLink: MakeFields = async () => {
    const owner = await signedIn(store, { role: "owner" });
    const courier = { name: "Yoel", phone: String(51_000_000 + couriers++), role: "courier" };
    return { token: (await owner.post("/api/admin/people", courier)).body.data?.url.split("/").pop() };
  };

  const previewedImport: MakeFields = async (owner) => {
    const { id, summary } = await new Uploader(store, owner).preview("nombre,precio\nGuayaba,3");
    return { id, version: summary?.version };
  };

  const finishedImport: MakeFields = async (owner) => {
    const { id } = await previewedImport(owner);
    return { id: (await new Uploader(store, owner).confirm(Number(id))).id };
  };

  return [
    [/order-links.*reminder/, ownReminder],
    [/baskets/, ownBasket],
    [/reminders\/\{token/, async () => ({ token: newToken() })],
    [/api\/(user\/profile|users\/)/, ownAccount],
    [/api\/orders\/{id}/, ownOrder],
    [/DELETE .*beneficiaries/, ownBeneficiary],
    [/cart-links|shared-carts\/{id}/, sharedCart],
    [/reset-password/, resetLink],
    [/courier-links/, courierLink],
    [/notices/, noticeAddress],
    [/app-icons/, appIcon],
    [/admin\/ratings\/{id}/, newestRating],
    [/queue\/actions/, queuedOrder],
    [/refresh/, followedRate],
    [/POST .*price-changes/, previewedPrices],
    [/imports.*confirm/, previewedImport],
    [/imports.*pictures/, finishedImport],
  ];
}
