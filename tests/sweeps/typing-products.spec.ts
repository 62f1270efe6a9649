import type { Locator, Page } from "@playwright/test";
import { type Random, seededRandom } from "#server/app/demo/random.ts";
import { toNextPage } from "../support/controls.ts";
import { expect, test } from "../support/fixtures.ts";
import { asMerchant, openAdmin } from "../support/merchant.ts";
import { addProduct, callProduct, editProduct } from "../support/products.ts";
import { routeOnce } from "../support/route-once.ts";
import type { RunningStore } from "../support/running-store.ts";
import { hydrated } from "../support/shopping.ts";

/** Whatever happens while a merchant fills in a product's forms, what they typed last is what shows and is saved. */

/** `TYPING_SEEDS=40` tries that many instead. */
const SEEDS = Array.from({ length: Number(process.env.TYPING_SEEDS ?? 1) }, (_, index) => index + 1);

type Step = () => Promise<unknown>;

const decimal = (amount: number | null): string => (amount === null ? "" : (amount / 100).toFixed(2));

class Merchant {
  /** By the field's selector: what was typed last, and is not saved yet. */
  readonly typed = new Map<string, string>();
  readonly page: Page;
  readonly store: RunningStore;
  readonly random: Random;
  readonly path: string;

  constructor(page: Page, store: RunningStore, seed: number, path: string) {
    this.page = page;
    this.store = store;
    this.random = seededRandom(seed * 7919);
    this.path = path;
  }

  async type(selector: string, value: string): Promise<void> {
    const field = this.page.locator(selector);
    if (!(await field.isVisible())) await field.locator("xpath=ancestor::details/summary").click();
    await (selector.includes("category_id") ? field.selectOption(value) : field.fill(value));
    this.typed.set(selector, value);
  }

  /** By the keyboard, as a second tap on the same spot would have to wait. */
  async send(button: Locator): Promise<void> {
    // The screen may say that it is busy late, or never, so this waits for the router and then for its drawing.
    const sending = await this.page.evaluateHandle(() => {
      const router = Reflect.get(window, "__reactRouterDataRouter");
      const ended = new Promise<void>((resolve) => {
        let hasStarted = false;
        router.subscribe(({ navigation }: { navigation: { state: string } }) => {
          if (navigation.state !== "idle") hasStarted = true;
          else if (hasStarted) requestIdleCallback(() => resolve());
        });
      });
      return { ended };
    });
    await expect(button).toBeEnabled();
    await button.press("Enter");
    await sending.evaluate(({ ended }) => ended);
    await this.idle();
  }

  async idle(): Promise<void> {
    await expect(this.page.locator("main[aria-busy=false]")).toBeVisible();
  }

  /** What can happen on any screen. */
  interruptions(): Record<string, Step> {
    const { page, store, path } = this;
    const leave = async (): Promise<void> => {
      await page.locator("nav a[href='/admin/orders']").click();
      await expect(page).toHaveURL("/admin/orders");
    };
    return {
      reload: () => page.reload(),
      "switch language": () => toNextPage(page, () => page.locator("header button[name=language]").click()),
      "leave by the menu, and go Back": () => leave().then(() => page.goBack()),
      async "end the session, and log in again"() {
        await page.context().clearCookies({ name: /^(session|signed-in)$/ });
        await page.locator("nav a[href='/admin/orders']").click();
        await expect(page).toHaveURL(/\/login/);
        await hydrated(page);
        await openAdmin(page, store, path);
      },
    };
  }

  /** Each step comes once, in a seeded order, with some typing before it. */
  async goThrough(typeSomething: Step, own: Record<string, Step>): Promise<void> {
    await openAdmin(this.page, this.store, this.path);
    const steps = Object.entries({ ...this.interruptions(), ...own });
    while (steps.length > 0) {
      const [[name, step]] = steps.splice(this.random.between(0, steps.length - 1), 1) as [[string, Step]];
      await test.step(name, async () => {
        for (let times = this.random.between(1, 2); times > 0; times--) await typeSomething();
        await step();
        await hydrated(this.page);
        await this.idle();
        for (const [selector, value] of this.typed)
          await expect(this.page.locator(selector), selector).toHaveValue(value);
      });
    }
  }
}

async function categoryIds(store: RunningStore): Promise<string[]> {
  const { data } = (await asMerchant(store, "GET", "/categories")) as { data: { id: number }[] };
  return data.map(({ id }) => String(id));
}

/** Every kind of field of the full form, with a way to make up a value for it. */
function productFields({ between, pick }: Random, categories: string[]): Record<string, () => string> {
  return {
    "name.es": () => `Guayaba ${between(1, 1e6)}`,
    price: () => decimal(between(500, 9000)),
    sale_price: () => pick(["", decimal(between(1, 400))]),
    category_id: () => pick(["", ...categories]),
    "full_description.es": () => pick(["", `Madura\n«dulce» ${between(1, 99)}`]),
    sku: () => `TYPED-${between(1, 1e9)}`,
  };
}

async function storedFields(store: RunningStore, id: number | string): Promise<Record<string, string>> {
  const product = await callProduct(store, "GET", `/${id}`);
  return {
    "name.es": product.name.es,
    price: decimal(product.price),
    sale_price: decimal(product.sale_price),
    category_id: String(product.category_id ?? ""),
    "full_description.es": product.full_description.es,
    sku: product.sku ?? "",
  };
}

async function fullForm(merchant: Merchant, form: string) {
  const { page, random, typed, store } = merchant;
  const fields = productFields(random, await categoryIds(store));
  const at = (name: string): string => `${form} [name="${name}"]`;
  const type = (name: string): Promise<void> => merchant.type(at(name), fields[name]?.() ?? "");
  const save = (): Promise<void> => merchant.send(page.locator(`${form} > button[type=submit]`));
  return {
    type,
    save,
    typeSomething: () => type(random.pick(Object.keys(fields))),
    async beRefused() {
      // An empty one would stop the form before it is sent.
      for (const name of ["name.es", "price"])
        if (!(await page.locator(at(name)).inputValue())) await type(name);
      await merchant.type(at("low_stock_at"), "x");
      await save();
      await expect(page.locator("[aria-invalid=true]").first()).toBeVisible();
      await merchant.type(at("low_stock_at"), String(random.between(6, 50)));
    },
    lastTyped: () =>
      Object.fromEntries(
        Object.keys(fields).flatMap((name) => (typed.has(at(name)) ? [[name, typed.get(at(name))]] : [])),
      ),
  };
}

test.beforeEach(({ allowConsoleError }) => allowConsoleError(/status of 4(01|09|22)|ERR_FAILED/));

for (const seed of SEEDS) {
  test(`a new product, seed ${seed}`, async ({ page, store }) => {
    const merchant = new Merchant(page, store, seed, "/admin/products/new");
    const form = await fullForm(merchant, "#create");
    await merchant.goThrough(form.typeSomething, {
      refusal: form.beRefused,
      "second refusal": form.beRefused,
    });
    for (const name of ["name.es", "price"]) await form.type(name);
    await page.locator("[name=is_published]").uncheck();
    await form.save();
    await expect(page).toHaveURL(/products\/\d+/);
    expect(await storedFields(store, /\d+/.exec(new URL(page.url()).pathname)?.[0] ?? "")).toMatchObject(
      form.lastTyped(),
    );
    await openAdmin(page, store, "/admin/products/new");
    await expect(page.locator("[name='name.es']")).toHaveValue("");
  });

  test(`a product's screen, seed ${seed}`, async ({ page, store }) => {
    const { id } = await addProduct(store, "Guayaba", { stock: 5 });
    const merchant = new Merchant(page, store, seed, `/admin/products/${id}`);
    const form = await fullForm(merchant, "#save");
    let theirs = "";
    const beOvertaken = async (changes: object = {}): Promise<void> => {
      theirs = `Theirs ${merchant.random.between(1, 1e6)}`;
      await editProduct(store, id, { short_description: { es: theirs }, ...changes });
    };
    const addStock = async (): Promise<void> => {
      await page.locator("a[href$='task=add']").click();
      await page.locator("#add [name=change]").fill("1");
      await merchant.send(page.locator("#add button[type=submit]"));
    };
    // A first try may meet a conflict, which the form shows and a second try overrules.
    const saveAll = async (): Promise<void> => {
      await form.save();
      if (await page.locator("#save [role=alert], #save [aria-invalid=true]").count()) await form.save();
      expect(await storedFields(store, id)).toMatchObject(form.lastTyped());
      merchant.typed.clear();
    };
    await merchant.goThrough(form.typeSomething, {
      refusal: form.beRefused,
      "second refusal": form.beRefused,
      "someone else saves": () => beOvertaken(),
      "someone else saves, and stock is added": () => beOvertaken().then(addStock),
      "someone else sets the same price": () =>
        form.type("price").then(() => beOvertaken({ price: 9000 + merchant.random.between(1, 999) })),
      "a save with no connection": async () => {
        await routeOnce(page, `**/api/admin/products/${id}`, (route) => route.abort());
        await form.save();
      },
      save: saveAll,
    });
    await saveAll();
    expect(await callProduct(store, "GET", `/${id}`)).toMatchObject({
      short_description: { es: theirs },
      stock: 6,
    });
  });

  test(`the list's rows, seed ${seed}`, async ({ page, store }) => {
    const name = `Mamoncillo${"x".repeat(seed)}z`;
    const ids: number[] = [];
    for (const size of ["chico", "mediano", "grande"])
      ids.push((await addProduct(store, `${name} ${size}`, { stock: 50 })).id);
    const merchant = new Merchant(page, store, seed, `/admin/products?search=${name}`);
    const { random, typed } = merchant;
    const priceOf = (id: number): string => `#quick${id} [name=price]`;
    const typeIn = (id: number): Promise<void> => merchant.type(priceOf(id), decimal(random.between(1, 900)));
    const send = (id: number): Promise<void> => merchant.send(page.locator(`#quick${id} button`));
    const save = async (id: number): Promise<void> => {
      await send(id);
      if (await page.locator(`#quick${id} [aria-invalid=true]`).count()) await send(id);
      if (typed.has(priceOf(id))) expect((await storedFields(store, id)).price).toBe(typed.get(priceOf(id)));
      typed.delete(priceOf(id));
    };
    const [first = 0, second = 0, third = 0] = ids;
    await merchant.goThrough(() => typeIn(random.pick(ids)), {
      async "one sells, and another is saved"() {
        await typeIn(second);
        await callProduct(store, "POST", `/${second}/stock-movements`, { change: -1, reason: "loss" });
        await save(first);
        await expect(page.locator(`#quick${second} [name=stock]`)).toHaveValue("49");
      },
      async "someone else sets a price, and another is saved"() {
        await typeIn(third);
        await editProduct(store, third, { price: 7777 });
        await save(second);
      },
      async refusal() {
        await merchant.type(priceOf(first), "1.2.3");
        await send(first);
        await expect(page.locator(priceOf(first))).toHaveAttribute("aria-invalid", "true");
        await typeIn(first);
      },
    });
    for (const id of ids) await save(id);
    expect(await callProduct(store, "GET", `/${second}`)).toMatchObject({ stock: 49 });
  });
}
