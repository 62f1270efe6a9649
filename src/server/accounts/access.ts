import type { MiddlewareHandler } from "hono";
import type { Environment } from "../platform/http/api.ts";
import { Refusal } from "../platform/http/refusal.ts";
import type { Visitor } from "../platform/http/visitor.ts";
import { accountMessages } from "./messages.ts";
import type { UserRow } from "./tables.ts";

export function requireUser({ user }: Visitor): UserRow {
  if (!user) throw new Refusal(401, accountMessages.loginNeeded);
  return user;
}

/** For `api.use(path, usersOnly)`: a guest gets 401 before their input is judged. */
export const usersOnly: MiddlewareHandler<Environment> = (c, next) => {
  requireUser(c.var.visitor);
  return next();
};

/** The refusal is the same whether or not that id exists. */
export function requireSelf(visitor: Visitor, id: number): UserRow {
  const user = requireUser(visitor);
  if (user.id !== id) throw new Refusal(403, accountMessages.notYourAccount);
  return user;
}
