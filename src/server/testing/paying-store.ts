import { MINUTE } from "#domain/time/durations.ts";
import { expireOrders } from "#server/orders/expiry/deadlines.ts";
import { signedIn, TEST_PASSWORD } from "./accounts.ts";
import { addProduct } from "./fixtures.ts";
import { storeWithEveryForm, type TestOrder } from "./payments.ts";
import { startTestStore } from "./test-store.ts";

/** A store with every payment form, its owner, a product at 10.00, and short ways to look at and act on an order. */
export async function startPayingStore() {
  const store = await startTestStore({ seed: storeWithEveryForm });
  const merchant = await signedIn(store, { role: "owner" });
  // Remembered, so that the session outlasts the days that tests let pass.
  await merchant.post("/api/login", { email: merchant.user.email, password: TEST_PASSWORD, remember: true });

  const view = async ({ buyer, link }: TestOrder) => (await buyer.get(link)).body;
  const mails = async ({ reference }: TestOrder, address: string) =>
    (await store.mailbox(address)).filter(({ subject }) => subject.includes(reference));
  return {
    store,
    merchant,
    rice: await addProduct(store, "Arroz"),
    view,
    mails,
    books: async ({ id }: TestOrder) => (await merchant.get(`/api/admin/orders/${id}`)).body.data,
    states: async (placed: TestOrder) =>
      (await view(placed)).data.history.map(({ code }: { code: string }) => code),
    headlines: async (placed: TestOrder, address = placed.email) =>
      (await mails(placed, address)).map(({ subject }) => subject.split(": ")[1]),
    asMerchant: ({ id }: TestOrder, what: string, body: object) =>
      merchant.post(`/api/admin/orders/${id}/${what}`, body),
    retry: ({ buyer, link }: TestOrder, payment: number) => buyer.post(`${link}/payment`, { payment }),
    async passTime(minutes: number) {
      store.advance(minutes * MINUTE);
      await expireOrders(store);
    },
  };
}
