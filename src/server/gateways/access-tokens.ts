import { z } from "zod";
import { hashToken } from "#server/platform/tokens.ts";
import type { AdapterContext } from "./adapter.ts";
import { type Call, type Endpoint, readReply, type Send, send } from "./connection.ts";
import { wholeNumber } from "./wire-values.ts";

interface AccessToken {
  value: string;
  renewAt: number;
}

/** Tokens by a hash of the address and credentials that they were issued for. */
export type TokenCache = Map<string, AccessToken>;

const RENEW_EARLY_SECONDS = 30;
/** No token lasts thirty years: a larger `expires_in` is a Unix time, as TropiPay's is. */
const LONGEST_DURATION = 1e9;

const tokenReply = z.object({ access_token: z.string().regex(/^[!-~]+$/), expires_in: wholeNumber });

/** Makes calls with a Bearer token, which `tokenCall` fetches when there is none, it expired, or it is refused. */
export function withAccessToken(endpoint: Endpoint, tokenCall: Call, { tokens, now }: AdapterContext): Send {
  const key = hashToken(JSON.stringify([endpoint.baseUrl, tokenCall]));

  async function renew(): Promise<AccessToken> {
    tokens.delete(key);
    const { access_token, expires_in } = readReply(endpoint, await send(endpoint, tokenCall), tokenReply);
    const expiresAt = expires_in > LONGEST_DURATION ? expires_in : now().getTime() / 1000 + expires_in;
    const token = { value: access_token, renewAt: (expiresAt - RENEW_EARLY_SECONDS) * 1000 };
    tokens.set(key, token);
    return token;
  }

  return async (call) => {
    const sendWith = ({ value }: AccessToken) =>
      send(endpoint, { ...call, headers: { ...call.headers, Authorization: `Bearer ${value}` } });
    const kept = tokens.get(key);
    if (kept && now().getTime() < kept.renewAt) {
      const reply = await sendWith(kept);
      if (reply.status !== 401) return reply;
    }
    return sendWith(await renew());
  };
}
