import * as routes from "#contract/admin/zones.ts";
import { adminWrite } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { provinceZones, zoneBoard } from "./board.ts";
import { pauseZone, priceZone, setCoverage, setPickup } from "./manage.ts";

export function zoneAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(routes.listZones, async (c) => c.json(await zoneBoard(db), 200));

  api.openapi(routes.showProvince, async (c) =>
    c.json(await provinceZones(db, c.req.valid("param").code), 200),
  );

  api.openapi(routes.setCoverage, async (c) => {
    await adminWrite(services, c, (tx, author) => setCoverage(tx, author, c.req.valid("json")));
    return c.json(await zoneBoard(db), 200);
  });

  api.openapi(routes.priceZone, async (c) => {
    const data = await adminWrite(services, c, (tx, author) =>
      priceZone(tx, author, c.req.valid("param").code, c.req.valid("json")),
    );
    return c.json({ data }, 200);
  });

  api.openapi(routes.pauseZone, async (c) => {
    const { is_paused } = c.req.valid("json");
    const data = await adminWrite(services, c, (tx, author) =>
      pauseZone(tx, author, c.req.valid("param").code, is_paused),
    );
    return c.json({ data }, 200);
  });

  api.openapi(routes.setPickup, async (c) => {
    const data = await adminWrite(services, c, (tx, author) => setPickup(tx, author, c.req.valid("json")));
    return c.json({ data }, 200);
  });
}
