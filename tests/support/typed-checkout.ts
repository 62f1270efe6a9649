import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { signIn } from "./accounts.ts";
import { expect, test } from "./fixtures.ts";
import { asMerchant } from "./merchant.ts";
import { choosePreference, openPreferences } from "./preferences.ts";
import type { RunningStore } from "./running-store.ts";
import { callApi, cartLink, checkoutField, fillCart, hydrated, RICE } from "./shopping.ts";

/** Whatever happens between the typing and the order, the last values typed are on the screen and in the order. */

export const TEXTS = {
  name: ["Yanet", "Odalys"],
  last_name: ["Pérez Díaz", "Ruiz"],
  phone: ["+53 5 2345678", "+53 5 3456789"],
  email: ["yanet@example.com", "odalys@example.com"],
  buyer_address: ["100 SW 8th St, Miami", "Obispo 12"],
  address: ["Calle 42 #1903, <altos> & fondo", "Calle 10 #5"],
  beneficiary_name: ["Caridad", "Zoila"],
  beneficiary_lastname: ["Díaz Soto", "Mena"],
  beneficiary_phone: ["+53 5 1234567", "+53 5 7654321"],
  beneficiary_email: ["caridad@example.com", "zoila@example.com"],
  beneficiary_ci: ["62041512334", "70010112345"],
} as const;
type TextName = keyof typeof TEXTS;

export const PLACES = { Playa: "La Habana", Cerro: "La Habana", Cárdenas: "Matanzas" };
export const PAYMENTS = { "1": "Efectivo", "2": "Transferencia" };
export const SAVED = {
  Ana: { municipality: "Playa", province: "La Habana", address: "Casa de Ana" },
  Ciro: { municipality: "Cerro", province: "La Habana", address: "Casa de Ciro" },
};
export const REFUSALS = ["bad phone", "new price", "sell-out"] as const;
export const TRIPS = ["reload", "cart and Back", "cart and on", "language", "currency", "Back"] as const;

type Typing =
  | { type: TextName; text: string }
  | { place: keyof typeof PLACES }
  | { pay: keyof typeof PAYMENTS }
  | { choose: keyof typeof SAVED };
export type Step = Typing | { refusal: (typeof REFUSALS)[number] } | { trip: (typeof TRIPS)[number] };

export interface Buyer {
  isSignedIn: boolean;
  savesData: boolean;
}

export const keysOf = <Name extends string>(record: Record<Name, unknown>): Name[] =>
  Object.keys(record) as Name[];

export const textNames = ({ isSignedIn }: Buyer): TextName[] =>
  keysOf(TEXTS).filter((name) => !isSignedIn || !name.startsWith("beneficiary"));

/** A checkout in a browser, beside what its fields should hold. */
class Checkout {
  readonly #page: Page;
  readonly #store: RunningStore;
  readonly #buyer: Buyer;
  readonly #typed: Record<string, string> = {};
  readonly #savedIds: Record<string, string> = {};
  #product = { id: 0, price: 500 };
  #canGoBack = false;

  constructor(page: Page, store: RunningStore, buyer: Buyer) {
    this.#page = page;
    this.#store = store;
    this.#buyer = buyer;
  }

  async open(): Promise<void> {
    const page = this.#page;
    const slug = `jarro${randomUUID().slice(0, 8)}`;
    const product = { name: { es: slug }, price: this.#product.price, stock: 9 };
    this.#product.id = idOf(await asMerchant(this.#store, "POST", "/products", product));
    if (this.#buyer.savesData)
      await page.context().addCookies([{ name: "data-saver", value: "on", url: this.#store.url }]);
    if (this.#buyer.isSignedIn) await this.#makeAccount();
    await fillCart(page, { [RICE]: 1, [slug]: 1 });
    await page.goto("/checkout");
    await this.#ready();
    if (this.#buyer.isSignedIn) await this.take({ choose: "Ana" });
    await this.take({ place: "Playa" });
    await this.take({ pay: "1" });
    await this.#fillGaps();
  }

  async take(step: Step): Promise<void> {
    if ("refusal" in step) await this.#beRefused(step.refusal);
    else if ("trip" in step) await this.#travel(step.trip);
    else await this.#type(step);
    await expect.poll(() => this.#shown(), { message: JSON.stringify(step) }).toMatchObject(this.#typed);
    const { beneficiary_name = this.#savedName() ?? "", municipality = "" } = this.#typed;
    await expect(this.#page.getByTestId("destination")).toHaveText(
      new RegExp(`${beneficiary_name}.*${municipality}`),
    );
  }

  async expectOrderAsTyped(): Promise<void> {
    await this.#fillGaps();
    await this.#type({ type: "phone", text: TEXTS.phone[0] });
    // Without React the total does not follow the choices, so it is asked for first.
    if (this.#buyer.savesData) await this.#loading(() => checkoutField(this.#page, "phone").press("Enter"));
    await this.#button("place").click();
    await expect(this.#page).toHaveURL(/\/order/);
    const list = (await asMerchant(this.#store, "GET", "/orders?per_page=1")) as {
      data: { data: unknown[] };
    };
    const order = await asMerchant(this.#store, "GET", `/orders/${idOf({ data: list.data.data[0] })}`);
    const { payment, beneficiary_id, ...texts } = this.#typed;
    for (const text of [...Object.values(texts), ...(beneficiary_id ? [`${this.#savedName()} Soto`] : [])])
      expect(JSON.stringify(order)).toContain(text);
    const paymentMethod = expect.stringContaining(PAYMENTS[payment as keyof typeof PAYMENTS]);
    expect(order).toMatchObject({ data: { paymentMethod } });
  }

  async #makeAccount(): Promise<void> {
    const { email } = await signIn(this.#page);
    const [last_name, phone, address] = [TEXTS.last_name[0], TEXTS.phone[0], TEXTS.buyer_address[0]];
    await callApi(this.#page, "PUT", "/api/user/profile", { last_name, phone, address });
    Object.assign(this.#typed, { name: "Yanet", email, last_name, phone, buyer_address: address });
    const person = { last_name: "Soto", phone_number: "51234567", email, identifier: "62041512334" };
    for (const [name, home] of Object.entries(SAVED)) {
      const saved = await callApi(this.#page, "POST", "/api/beneficiaries", { name, ...person, ...home });
      this.#savedIds[name] = String(idOf(saved));
    }
  }

  #savedName(): string | undefined {
    return Object.entries(this.#savedIds).find(([, id]) => id === this.#typed.beneficiary_id)?.[0];
  }

  #shown(): Promise<Record<string, unknown>> {
    return this.#page
      .locator("#checkout")
      .evaluate((form) => Object.fromEntries(new FormData(form as HTMLFormElement)));
  }

  #button(...intents: string[]) {
    const buttons = intents.map((intent) => `#checkout section button[value="${intent}"]`);
    return this.#page.locator(buttons.join());
  }

  async #ready(): Promise<void> {
    await (this.#buyer.savesData ? this.#page.waitForLoadState() : hydrated(this.#page));
  }

  async #loading(action: () => Promise<unknown>): Promise<void> {
    await this.#page.locator("body").evaluate((body) => body.toggleAttribute("data-old", true));
    await action();
    await this.#page.locator("body:not([data-old]) #content").waitFor();
    await this.#ready();
  }

  /** In data saver a button brings a new page. */
  async #press(...intents: string[]): Promise<void> {
    const click = () => this.#button(...intents).click();
    await (this.#buyer.savesData ? this.#loading(click) : click());
  }

  async #fillGaps(): Promise<void> {
    for (const type of textNames(this.#buyer))
      if (!this.#typed[type]) await this.#type({ type, text: TEXTS[type][0] });
  }

  async #type(step: Typing): Promise<void> {
    const page = this.#page;
    if ("type" in step) {
      await checkoutField(page, step.type).fill(step.text);
      this.#typed[step.type] = step.text;
    } else if ("place" in step) {
      await checkoutField(page, "province").selectOption(PLACES[step.place]);
      await checkoutField(page, "municipality").selectOption(step.place);
      Object.assign(this.#typed, { province: PLACES[step.place], municipality: step.place });
    } else if ("pay" in step) {
      await page.locator(`[name=payment][value="${step.pay}"]`).check();
      this.#typed.payment = step.pay;
    } else if (this.#typed.beneficiary_id !== this.#savedIds[step.choose]) {
      await page.locator("[aria-pressed]", { hasText: `${step.choose} Soto` }).click();
      await expect(page.locator("[aria-pressed=true]")).toContainText(step.choose);
      await this.#ready();
      Object.assign(this.#typed, SAVED[step.choose], { beneficiary_id: this.#savedIds[step.choose] });
    }
  }

  async #confirmInVain(): Promise<void> {
    if (await this.#button("review").count()) await this.#press("review");
    // The review may have shown what was to be refused.
    if (!(await this.#button("place").count())) return;
    const refused = this.#page.waitForResponse((reply) => [409, 422].includes(reply.status()));
    await this.#press("place");
    await refused;
    await expect(this.#page.locator("main[aria-busy=false] [role=alert]")).toBeVisible();
  }

  async #beRefused(cause: (typeof REFUSALS)[number]): Promise<void> {
    const { id, price } = this.#product;
    const change = (edit: object) => asMerchant(this.#store, "PATCH", `/products/${id}`, edit);
    await this.#fillGaps();
    if (await this.#button("review").count()) await this.#press("review");
    // Or an earlier bad phone would be refused instead.
    if (cause !== "bad phone") await this.#type({ type: "phone", text: TEXTS.phone[1] });
    if (cause === "bad phone") {
      await this.#type({
        type: "phone",
        text: this.#typed.phone === "3055550123" ? "305555012" : "3055550123",
      });
      await this.#confirmInVain();
    } else if (cause === "new price") {
      this.#product.price += 7;
      await change({ price: { seen: price, value: this.#product.price } });
      await this.#confirmInVain();
    } else {
      await change({ stock: { seen: 9, value: 0 } });
      await this.#confirmInVain();
      await expect(this.#button("keep-available")).toBeVisible();
      await change({ stock: { seen: 0, value: 9 } });
      await this.#press("keep-available");
      await expect(this.#button("place")).toBeEnabled();
    }
  }

  async #travel(trip: (typeof TRIPS)[number]): Promise<void> {
    const page = this.#page;
    const header = page.getByRole("banner");
    if (trip === "language") await this.#loading(() => choosePreference(page, /English|Español/));
    else if (trip === "currency") {
      await openPreferences(page);
      const other = header.locator("[name=currency][aria-current=false]:is([value=USD], [value=CUP])");
      await this.#loading(() => other.click());
    } else if (trip === "Back" && this.#canGoBack) await this.#loading(() => page.goBack());
    else if (trip === "reload" || trip === "Back") await this.#loading(() => page.reload());
    else {
      await cartLink(page).click();
      await page.locator("main a[href='/checkout']").waitFor();
      await (trip === "cart and Back" ? page.goBack() : page.locator("main a[href='/checkout']").click());
    }
    await page.locator("#checkout").waitFor();
    await this.#ready();
    // Only then is the page before this one an older checkout. Data saver's switch only reloads.
    this.#canGoBack = trip === "language" && !this.#buyer.savesData;
  }
}

function idOf(reply: unknown): number {
  return (reply as { data: { id: number } }).data.id;
}

export function checkTyping(title: string, buyer: Buyer, steps: Step[]): void {
  test(title, async ({ page, store, allowConsoleError }) => {
    allowConsoleError(/409|422/);
    const checkout = new Checkout(page, store, buyer);
    await checkout.open();
    try {
      for (const step of steps) await checkout.take(step);
      await checkout.expectOrderAsTyped();
    } catch (failure) {
      console.error(`The sequence:\n${steps.map((step) => JSON.stringify(step)).join("\n")}`);
      throw failure;
    }
  });
}

export const GUEST: Buyer = { isSignedIn: false, savesData: false };
export const USER: Buyer = { isSignedIn: true, savesData: false };
