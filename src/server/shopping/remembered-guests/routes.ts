import { forgetRememberedGuest } from "#contract/checkout-page.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { forgetGuest } from "./memory.ts";

export function rememberedGuestRoutes(api: Api, { db }: Services): void {
  api.openapi(forgetRememberedGuest, async (c) => {
    await forgetGuest(db, c.var.visitor.owner);
    return c.json({ data: null }, 200);
  });
}
