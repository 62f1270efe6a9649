import { showFrame } from "#contract/frame.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { heldCode } from "../codes/held-code.ts";
import { gatherFrame } from "./gather.ts";

export function frameRoutes(api: Api, services: Services): void {
  api.openapi(showFrame, async (c) => {
    const data = await gatherFrame(services, c.var.visitor, await heldCode(services, c));
    // Back must not bring a private link out of the browser's cache once it has been dismissed.
    if (data.open_orders) c.header("Cache-Control", "private, no-store");
    return c.json({ data }, 200);
  });
}
