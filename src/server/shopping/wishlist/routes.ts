import * as contract from "#contract/wishlist.ts";
import { presentListed } from "#server/catalog/shelf/present.ts";
import { shelfFor } from "#server/catalog/shelf/snapshot.ts";
import type { Api } from "#server/platform/http/api.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import type { Services } from "#server/platform/services/services.ts";
import { addWish, readWishedIds, removeWish } from "./wishes.ts";

const PAGE_SIZE = 12;

export function wishlistRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(contract.showWishlist, async (c) => {
    const shelf = await shelfFor(services, c.var.visitor);
    const ids = await readWishedIds(db, c.var.visitor.owner);
    const window = pageWindow(c.req.valid("query"), PAGE_SIZE);
    const shown = ids
      .slice(window.offset, window.offset + window.limit)
      .flatMap((id) => shelf.catalog.byId.get(id) ?? [])
      .map((product) => presentListed(product, shelf));
    const { language, currency } = shelf.terms;
    return c.json({ data: toPage(shown, ids.length, window, language), currency: currency.code }, 200);
  });

  api.openapi(contract.listWishedIds, async (c) => {
    return c.json({ data: await readWishedIds(db, c.var.visitor.owner) }, 200);
  });

  api.openapi(contract.addWish, async (c) => {
    const { owner } = c.var.visitor;
    await addWish(db, owner, c.req.valid("json").product_id, services.now());
    return c.json({ data: await readWishedIds(db, owner) }, 200);
  });

  api.openapi(contract.removeWish, async (c) => {
    const { owner } = c.var.visitor;
    await removeWish(db, owner, c.req.valid("param").productId);
    return c.json({ data: await readWishedIds(db, owner) }, 200);
  });
}
