import type { Context } from "hono";
import * as calls from "#contract/accounts.ts";
import type { MessageBody } from "#contract/envelopes.ts";
import type { Api, Environment } from "#server/platform/http/api.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { renewCookies, sessionToken } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { requireEmail, requireSelf, requireUser, usersOnly } from "./access.ts";
import { createAccount, eraseAccount, replacePassword, saveProfile } from "./account.ts";
import { courierOfLink, logInByLink } from "./courier-links.ts";
import { confirmEmail, describeConfirmationLink, requestConfirmation } from "./email-confirmation.ts";
import { browserMarks, markBrowser } from "./known-browser.ts";
import { logIn } from "./login.ts";
import { userOfLink } from "./mailed-links.ts";
import { accountMessages } from "./messages.ts";
import { requestPasswordReset, resetPassword } from "./password-reset.ts";
import { presentUser } from "./present.ts";
import { endSession } from "./sessions.ts";
import { passwordResets, type UserRow } from "./tables.ts";
import { collectUserData, keepsDataByDefault } from "./user-data.ts";

declare module "#server/platform/services/services.ts" {
  interface Services {
    /** Whether a reply may say that a mail is on its way. */
    sendsMail(): Promise<boolean>;
  }
}

type Call = Context<Environment>;

function say(c: Call, key: keyof typeof accountMessages): MessageBody {
  return { message: accountMessages[key][c.var.visitor.language] };
}

export function accountRoutes(api: Api, services: Services): void {
  const { db, config } = services;

  api.openapi(calls.register, async (c) => {
    const user = await createAccount(services, c.var.visitor, c.req.valid("json"));
    markBrowser(c, config, user);
    return c.json({ user: presentUser(user), ...say(c, "registered") }, 201);
  });

  api.openapi(calls.login, async (c) => {
    const { user, session } = await logIn(services, c.var.visitor, c.req.valid("json"), browserMarks(c));
    await endSession(db, sessionToken(c));
    renewCookies(c, config, session);
    markBrowser(c, config, user);
    return c.json({ user: presentUser(user), ...say(c, "welcome") }, 200);
  });

  api.openapi(calls.checkCourierLink, async (c) => {
    const { id, name } = await courierOfLink(db, c.req.valid("param").token, c.var.visitor, services.now());
    return c.json({ id, name }, 200, { "Cache-Control": "private, no-store" });
  });

  api.openapi(calls.logInByLink, async (c) => {
    const { user, session } = await logInByLink(services, c.var.visitor, c.req.valid("param").token);
    await endSession(db, sessionToken(c));
    renewCookies(c, config, session);
    return c.json({ user: presentUser(user), ...say(c, "welcome") }, 200);
  });

  api.openapi(calls.logout, async (c) => {
    const token = sessionToken(c);
    await endSession(db, token);
    // Someone who was a guest all along keeps their cart.
    if (token) renewCookies(c, config, null);
    return c.json(say(c, "loggedOut"), 200);
  });

  api.openapi(calls.showSession, (c) => {
    const { user } = c.var.visitor;
    return c.json({ user: user && presentUser(user) }, 200);
  });

  async function changePassword(c: Call, user: UserRow, input: calls.PasswordChange): Promise<MessageBody> {
    markBrowser(c, config, await replacePassword(services, requireEmail(user), input, sessionToken(c)));
    return say(c, "passwordUpdated");
  }

  async function deleteAccount(c: Call, user: UserRow): Promise<MessageBody> {
    await eraseAccount(services, user);
    renewCookies(c, config, null);
    return say(c, "deleted");
  }

  api.use("/api/user/*", usersOnly);
  api.use("/api/users/*", usersOnly);

  api.openapi(calls.showUser, (c) => c.json(presentUser(requireUser(c.var.visitor)), 200));

  api.openapi(calls.updateProfile, async (c) => {
    const { visitor } = c.var;
    const user = await saveProfile(services, requireUser(visitor), c.req.valid("json"), visitor.language);
    return c.json({ user: presentUser(user), ...say(c, "profileUpdated") }, 200);
  });

  api.openapi(calls.changePassword, async (c) =>
    c.json(await changePassword(c, requireUser(c.var.visitor), c.req.valid("json")), 200),
  );

  api.openapi(calls.changePasswordById, async (c) => {
    const user = requireSelf(c.var.visitor, c.req.valid("param").id);
    return c.json(await changePassword(c, user, c.req.valid("json")), 200);
  });

  api.openapi(calls.deleteAccount, async (c) =>
    c.json(await deleteAccount(c, requireUser(c.var.visitor)), 200),
  );

  api.openapi(calls.deleteAccountById, async (c) =>
    c.json(await deleteAccount(c, requireSelf(c.var.visitor, c.req.valid("param").id)), 200),
  );

  api.openapi(calls.downloadUserData, async (c) => {
    const data = await collectUserData(services, requireUser(c.var.visitor));
    return c.json(data, 200, {
      "Content-Disposition": `attachment; filename="${say(c, "dataFile").message}"`,
    });
  });

  api.openapi(calls.forgotPassword, async (c) => {
    await requestPasswordReset(services, c.var.visitor, c.req.valid("json").email);
    return c.json(say(c, (await services.sendsMail()) ? "resetRequested" : "resetWithoutMail"), 200);
  });

  api.openapi(calls.checkResetLink, async (c) => {
    const user = await userOfLink(services, passwordResets, c.req.valid("param").token);
    if (!user) throw new Refusal(404, accountMessages.deadResetLink);
    const link = { email: user.email, keep_data: keepsDataByDefault(user, browserMarks(c)) };
    return c.json(link, 200, { "Cache-Control": "private, no-store" });
  });

  api.openapi(calls.resetPassword, async (c) => {
    const user = await resetPassword(services, c.var.visitor, c.req.valid("json"), browserMarks(c));
    markBrowser(c, config, user);
    return c.json(say(c, "passwordUpdated"), 200);
  });

  api.openapi(calls.requestEmailConfirmation, async (c) => {
    await requestConfirmation(services, requireEmail(requireUser(c.var.visitor)));
    return c.json(
      say(c, (await services.sendsMail()) ? "confirmationRequested" : "confirmationWithoutMail"),
      200,
    );
  });

  api.openapi(calls.checkConfirmationLink, async (c) => {
    const link = await describeConfirmationLink(
      services,
      c.var.visitor,
      browserMarks(c),
      c.req.valid("param").token,
    );
    return c.json(link, 200, { "Cache-Control": "private, no-store" });
  });

  api.openapi(calls.confirmEmail, async (c) => {
    await confirmEmail(services, c.var.visitor, browserMarks(c), c.req.valid("json"));
    return c.json(say(c, "emailConfirmed"), 200);
  });
}
