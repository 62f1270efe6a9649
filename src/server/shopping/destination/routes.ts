import { chooseDestination, showDestination } from "#contract/destination.ts";
import { placeCookie } from "#domain/delivery/chosen-place.ts";
import { PLACE_COOKIE } from "#domain/store/cookies.ts";
import { shelfFor } from "#server/catalog/shelf/snapshot.ts";
import type { Api } from "#server/platform/http/api.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { keepCookie } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { chosenPlace, knownPlace } from "./choice.ts";
import { describeDestination } from "./describe.ts";
import { destinationMessages } from "./messages.ts";

export function destinationRoutes(api: Api, services: Services): void {
  api.openapi(showDestination, async (c) => {
    const shelf = await shelfFor(services, c.var.visitor);
    const place = chosenPlace(c.var.visitor, shelf.catalog.terms) ?? "";
    return c.json({ data: await describeDestination(services.db, shelf, place) }, 200);
  });

  api.openapi(chooseDestination, async (c) => {
    const { visitor } = c.var;
    const typed = c.req.valid("json").place ?? "";
    const place = knownPlace(typed);
    if (typed && !place) throw fieldRefusal("place", destinationMessages.unknown);
    keepCookie(c, services.config, PLACE_COOKIE, place && placeCookie(place, visitor.user?.id));
    const shelf = await shelfFor(services, visitor);
    return c.json({ data: await describeDestination(services.db, shelf, place) }, 200);
  });
}
