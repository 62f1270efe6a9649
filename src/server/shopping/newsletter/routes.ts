import {
  confirmSubscription,
  endSubscription,
  openUnsubscribeLink,
  requestSubscription,
  unsubscribeInOneClick,
} from "#contract/newsletter.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { newsletterMessages, unsubscribePagePath } from "./messages.ts";
import { confirm, subscribe, unsubscribe } from "./subscriptions.ts";

export function newsletterRoutes(api: Api, services: Services): void {
  api.openapi(requestSubscription, async (c) => {
    await subscribe(services, c.req.valid("json").email, c.var.visitor);
    const reply = (await services.sendsMail()) ? "requested" : "noted";
    return c.json({ message: newsletterMessages[reply][c.var.visitor.language] }, 200);
  });

  api.openapi(confirmSubscription, async (c) => {
    await confirm(services, c.req.valid("param").token);
    return c.json({ message: newsletterMessages.confirmed[c.var.visitor.language] }, 200);
  });

  // The second is outside `/api`, where the CSRF check does not apply.
  for (const route of [endSubscription, unsubscribeInOneClick])
    api.openapi(route, async (c) => {
      await unsubscribe(services, c.req.valid("param").token);
      return c.json({ message: newsletterMessages.ended[c.var.visitor.language] }, 200);
    });

  api.openapi(openUnsubscribeLink, (c) => c.redirect(unsubscribePagePath(c.req.valid("param").token), 302));
}
