import { eq } from "drizzle-orm";
import { takeNotice } from "#contract/payments.ts";
import { MAX_BODY_BYTES } from "#domain/store/limits.ts";
import { type Api, limitBody } from "#server/platform/http/api.ts";
import { httpMessages } from "#server/platform/http/messages.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken } from "#server/platform/tokens.ts";
import { askGateway, settleCharge, withGateway } from "./check.ts";
import { charges } from "./tables.ts";

export function noticeRoutes(api: Api, services: Services): void {
  api.use(takeNotice.getRoutingPath(), limitBody(MAX_BODY_BYTES));
  api.openapi(takeNotice, async (c) => {
    const key = hashToken(c.req.valid("param").secret);
    const [row] = await services.db.select().from(charges).where(eq(charges.noticeKey, key));
    const charge = row && (await withGateway(services, row));
    if (!charge) throw new Refusal(404, httpMessages.notFound);

    const status = charge.gateway.readNotice(
      { body: await c.req.text(), headers: c.req.raw.headers },
      charge,
    );
    if (status === "forged") {
      services.log.warn({ charge: charge.id }, "refused a payment notice");
      return c.json({ message: "The notice is not signed for this payment." }, 403);
    }
    if (status !== "unsigned") await settleCharge(services, charge, status);
    else if ((await askGateway(services, charge)) !== "answered")
      return c.json({ message: "Could not confirm it yet." }, 503);
    return c.json({ ...charge.gateway.acknowledgement }, 200);
  });
}
