import { sql } from "drizzle-orm";
import { checkHealth } from "#contract/platform.ts";
import type { Db } from "../database/database.ts";
import type { Api } from "./api.ts";
import { httpMessages } from "./messages.ts";
import { UNAVAILABLE_HEADERS } from "./unavailable.ts";

export function healthRoutes(api: Api, db: Db): void {
  api.openapi(checkHealth, async (c) => {
    try {
      await db.execute(sql`select 1`);
      return c.json({ status: "ok" as const }, 200);
    } catch {
      return c.json({ message: httpMessages.databaseDown[c.var.visitor.language] }, 503, UNAVAILABLE_HEADERS);
    }
  });
}
