import { showFrame } from "#contract/frame.ts";
import type { Api } from "../platform/http/api.ts";
import type { Services } from "../services.ts";
import { gatherFrame } from "./gather.ts";

export function frameRoutes(api: Api, services: Services): void {
  api.openapi(showFrame, async (c) => c.json({ data: await gatherFrame(services, c.var.visitor) }, 200));
}
