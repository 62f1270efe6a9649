import { type Cart, type CartNews, removeCartItem, setCartItem, showCart } from "#contract/cart.ts";
import { shelfFor } from "#server/catalog/shelf/snapshot.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { removeCartLine } from "./changes.ts";
import { presentCart, readCartLines } from "./lines.ts";
import { setCartLine } from "./set-line.ts";

/** Shared carts stand above the cart, so the news of their orders is handed in. */
type NewsReader = (db: Db, visitor: Visitor, productIds: number[]) => Promise<CartNews | undefined>;

export function cartRoutes(api: Api, services: Services, cartNews: NewsReader): void {
  async function currentCart(visitor: Visitor, terms: VisitorTerms): Promise<Cart> {
    return presentCart(await readCartLines(services.db, visitor.owner), terms);
  }

  api.openapi(showCart, async (c) => {
    const { terms } = await shelfFor(services, c.var.visitor);
    const cart = await currentCart(c.var.visitor, terms);
    const productIds = cart.data.map(({ product }) => product.id);
    return c.json({ ...cart, news: await cartNews(services.db, c.var.visitor, productIds) }, 200);
  });

  api.openapi(setCartItem, async (c) => {
    const { terms } = await shelfFor(services, c.var.visitor);
    const lines = await setCartLine(services.db, c.var.visitor.owner, c.req.valid("json"), terms);
    return c.json(presentCart(lines, terms), 200);
  });

  api.openapi(removeCartItem, async (c) => {
    const { terms } = await shelfFor(services, c.var.visitor);
    await removeCartLine(services.db, c.var.visitor.owner, c.req.valid("param").productId);
    return c.json(await currentCart(c.var.visitor, terms), 200);
  });
}
