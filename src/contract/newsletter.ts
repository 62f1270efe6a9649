import { createRoute, z } from "@hono/zod-openapi";
import { errorReplies, jsonBody, jsonReply, messageBody, writeErrors } from "./envelopes.ts";
import { email } from "./fields.ts";

const tags = ["Newsletter"];
const params = z.object({ token: z.string().openapi({ description: "From a link in a mail." }) });
const unsubscribed = jsonReply("The address is forgotten, or was not known.", messageBody);

export const requestSubscription = createRoute({
  method: "post",
  path: "/api/newsletter/subscriptions",
  tags,
  description: "Mails a link to confirm with. The reply is the same whether or not the address is known.",
  request: { body: jsonBody(z.object({ email })) },
  responses: { 200: jsonReply("The mail is on its way.", messageBody), ...writeErrors, ...errorReplies(429) },
});

export const confirmSubscription = createRoute({
  method: "post",
  path: "/api/newsletter/subscriptions/{token}/confirm",
  tags,
  request: { params },
  responses: { 200: jsonReply("Subscribed. Safe to repeat.", messageBody), ...errorReplies(404, 419) },
});

export const endSubscription = createRoute({
  method: "delete",
  path: "/api/newsletter/subscriptions/{token}",
  tags,
  request: { params },
  responses: { 200: unsubscribed, ...errorReplies(404, 419) },
});

export const unsubscribeInOneClick = createRoute({
  method: "post",
  path: "/unsubscribe/{token}",
  tags,
  description: "For mail programs (RFC 8058). It needs no cookie or CSRF token, and ignores its body.",
  request: { params },
  responses: { 200: unsubscribed, ...errorReplies(404) },
});

export const openUnsubscribeLink = createRoute({
  method: "get",
  path: "/unsubscribe/{token}",
  tags,
  request: { params },
  responses: { 302: { description: "To the page that offers to unsubscribe. Nothing changes." } },
});
