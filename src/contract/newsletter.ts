import { z } from "@hono/zod-openapi";
import { jsonReply, messageBody } from "./envelopes.ts";
import { email } from "./fields.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Newsletter");
const params = z.object({ token: z.string().describe("From a link in a mail.") });
const unsubscribed = { 200: jsonReply("The address is forgotten, or was not known.", messageBody) };

export const requestSubscription = route.post("/api/newsletter/subscriptions", {
  description: "Mails a link to confirm with. The reply is the same whether or not the address is known.",
  body: z.object({ email }),
  responses: { 200: jsonReply("The mail is on its way.", messageBody) },
  errors: [429],
});

export const confirmSubscription = route.post("/api/newsletter/subscriptions/{token}/confirm", {
  params,
  responses: { 200: jsonReply("Subscribed. Safe to repeat.", messageBody) },
  errors: [404, 419],
});

export const endSubscription = route.delete("/api/newsletter/subscriptions/{token}", {
  params,
  responses: unsubscribed,
  errors: [404, 419],
});

export const unsubscribeInOneClick = route.post("/unsubscribe/{token}", {
  description: "For mail programs (RFC 8058). It needs no cookie or CSRF token, and ignores its body.",
  params,
  responses: unsubscribed,
  errors: [404],
});

export const openUnsubscribeLink = route.get("/unsubscribe/{token}", {
  params,
  responses: { 302: { description: "To the page that offers to unsubscribe. Nothing changes." } },
});
