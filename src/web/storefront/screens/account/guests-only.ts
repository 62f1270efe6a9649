import { type LoaderFunctionArgs, redirectDocument } from "react-router";
import { getSessionUser } from "#web/api/accounts.ts";
import { apiContext } from "#web/api/client.ts";

/** The page loads afresh, since the person may have logged in somewhere that this tab has not seen. */
export async function guestsOnly({ context }: LoaderFunctionArgs): Promise<Response | null> {
  return (await getSessionUser(context.get(apiContext))) && redirectDocument("/", 303);
}
