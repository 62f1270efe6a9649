import type { Destination } from "#contract/destination.ts";
import type { ApiClient } from "./client.ts";

export function getDestination(api: ApiClient): Promise<{ data: Destination | null }> {
  return api.get("/api/destination");
}

/** An empty place clears the choice. */
export function chooseDestination(api: ApiClient, place: string): Promise<unknown> {
  return api.send("PUT", "/api/destination", { place });
}
