import { randomInt } from "node:crypto";
import { type Context, Hono } from "hono";
import { z } from "zod";
import type { Localized } from "#domain/text/language.ts";
import { localUrl } from "#server/platform/config.ts";
import { invalidInput } from "#server/platform/http/refusal.ts";
import { requestLanguage } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { TIMEOUT_MS } from "../connection.ts";
import type { SimulatedCharge } from "./charges.ts";
import { simulatorMessages } from "./messages.ts";
import { BUYER_PAGE_HEADERS, renderBuyerPage } from "./page.ts";
import type { Simulation, Simulator } from "./simulation.ts";

const choiceForm = z.object({
  outcome: z.enum(["pay", "fail", "renotify"]),
  notify: z.enum(["yes", "no"]).default("yes"),
  amount: z.coerce.number().int().min(1).max(1e12).optional(),
});

/** The page on which a buyer pays, fails or walks away. */
export function buyerRoutes(
  { config, log, now }: Services,
  simulation: Simulation,
  simulator: Simulator,
): Hono {
  function endingOf(charge: SimulatedCharge | undefined): Localized | null {
    if (!charge) return simulatorMessages.forgotten;
    if (charge.state === "paid" || charge.state === "confirmed") return simulatorMessages.paid;
    const hasExpired = now().getTime() >= (charge.expiresAt ?? Infinity);
    return hasExpired || (charge.state === "failed" && !simulator.allowsRetry)
      ? simulatorMessages.closed
      : null;
  }

  function wayBack(c: Context, charge: SimulatedCharge | undefined): string {
    const isPaid = endingOf(charge) === simulatorMessages.paid;
    const given = (!isPaid && charge?.cancelUrl) || charge?.returnUrl;
    const path = c.req.query("back");
    // After the store's own origin, no path can lead to another site.
    return new URL(given ?? config.publicUrl + (path?.startsWith("/") ? path : "/")).href;
  }

  async function notify(charge: SimulatedCharge): Promise<void> {
    const notice = charge.state !== "open" && simulator.noticeOf(charge);
    if (!notice || !charge.noticeUrl) return;
    const { pathname, search } = new URL(charge.noticeUrl);
    try {
      // The public address may not be reachable from inside, so the notice goes straight to this process.
      const response = await fetch(localUrl(config.host, config.port) + pathname + search, {
        method: "POST",
        headers: { "Content-Type": "application/json", ...notice.headers },
        body: notice.body,
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.arrayBuffer();
      if (response.ok) await simulation.charges.amend(charge.id, { isAcknowledged: true });
    } catch {
      log.warn({ gateway: simulator.name }, "a simulated notice got no answer");
    }
  }

  /** Of two tries at once, the second meets the charge as the first has left it. */
  async function tryCharge(
    id: string,
    choice: z.infer<typeof choiceForm>,
  ): Promise<{ charge: SimulatedCharge | undefined; isNewTry: boolean }> {
    const seen = await simulation.charges.find(id);
    if (!seen || choice.outcome === "renotify" || endingOf(seen)) return { charge: seen, isNewTry: false };
    const tried = { ...seen, operation: String(randomInt(1e11, 1e12)), triedAt: now().getTime() };
    const charge: SimulatedCharge =
      choice.outcome === "pay"
        ? { ...tried, state: simulator.stateWhenPaid, amount: choice.amount ?? seen.amount }
        : { ...tried, state: "failed" };
    return (await simulation.charges.keepTry(seen, charge))
      ? { charge, isNewTry: true }
      : tryCharge(id, choice);
  }

  function show(c: Context, charge: SimulatedCharge | undefined): Response {
    const page = renderBuyerPage({
      gateway: simulator.name,
      language: requestLanguage(c),
      charge,
      ending: endingOf(charge),
      backUrl: wayBack(c, charge),
    });
    return c.html(page, charge ? 200 : 404, BUYER_PAGE_HEADERS);
  }

  return new Hono()
    .get("/:id", async (c) => show(c, await simulation.charges.find(c.req.param("id"))))
    .post("/:id", async (c) => {
      const form = choiceForm.safeParse(Object.fromEntries(new URLSearchParams(await c.req.text())));
      if (!form.success) throw invalidInput(form.error);
      const { charge, isNewTry } = await tryCharge(c.req.param("id"), form.data);
      if (!charge) return show(c, charge);
      if ((isNewTry || form.data.outcome === "renotify") && form.data.notify === "yes") await notify(charge);
      return c.redirect(wayBack(c, charge), 303);
    });
}
