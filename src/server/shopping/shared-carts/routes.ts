import * as contract from "#contract/shared-carts.ts";
import { shelfFor } from "#server/catalog/shelf/snapshot.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { makeLink, revokeLink, sentCarts } from "./links.ts";
import { sharedCartMessages } from "./messages.ts";
import { settleNews } from "./news.ts";
import { showLink, takeLink } from "./open.ts";
import { sharedAtCheckout } from "./uses.ts";

const UNSTORED = { "Cache-Control": "private, no-store", "X-Robots-Tag": "noindex" };

export function sharedCartRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(contract.shareCart, async (c) => {
    const key = c.req.valid("header")["idempotency-key"];
    return c.json(await makeLink(services, c.var.visitor, c.req.valid("json"), key), 201, UNSTORED);
  });

  api.openapi(contract.listSentCarts, async (c) => {
    return c.json({ data: await sentCarts(services, c.var.visitor.owner) }, 200);
  });

  api.openapi(contract.revokeSharedCart, async (c) => {
    const { owner, language } = c.var.visitor;
    await revokeLink(db, owner, c.req.valid("param").id);
    return c.json({ message: sharedCartMessages.revoked[language] }, 200);
  });

  api.openapi(contract.settleCartNews, async (c) => {
    const { owner, language } = c.var.visitor;
    await settleNews(services, owner, c.req.valid("json").key);
    return c.json({ message: sharedCartMessages.settled[language] }, 200);
  });

  api.openapi(contract.showSharedCart, async (c) => {
    const { terms } = await shelfFor(services, c.var.visitor);
    const data = await showLink(db, c.var.visitor.owner, c.req.valid("param").token, terms);
    return c.json({ data }, 200, UNSTORED);
  });

  api.openapi(contract.takeSharedCart, async (c) => {
    const { terms } = await shelfFor(services, c.var.visitor);
    const choice = { token: c.req.valid("param").token, ownLines: c.req.valid("json").own_lines };
    return c.json(await takeLink(db, c.var.visitor.owner, choice, terms), 200);
  });

  api.openapi(contract.showTakenCart, async (c) => {
    const data = await sharedAtCheckout(db, c.var.visitor, services.now());
    return c.json({ data }, 200, data ? UNSTORED : {});
  });
}
