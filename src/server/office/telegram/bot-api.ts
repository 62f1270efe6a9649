import { z } from "zod";
import type { TelegramProblem } from "#domain/store/telegram.ts";
import { exchange, TIMEOUT_MS } from "#server/gateways/connection.ts";
import { GatewayFailure } from "#server/gateways/gateway.ts";
import type { Services } from "#server/platform/services/services.ts";

/** The calls to Telegram's Bot API. None is made inside a transaction. */

export interface Failure {
  problem: TelegramProblem;
  retryAfterSeconds?: number;
  /** The group has become a supergroup, with this id. */
  movedTo?: number;
}

export type Answer<Result> = { result: Result } | Failure;

/** Telegram answers 404 to a token of the wrong shape, and 400 for a chat that is gone or where the bot is muted. */
const PROBLEMS: Partial<Record<number, TelegramProblem>> = {
  400: "blocked",
  401: "revoked",
  403: "blocked",
  404: "revoked",
  409: "conflict",
  429: "throttled",
};

const refusal = z.object({
  ok: z.literal(false),
  parameters: z
    .object({ retry_after: z.int().optional(), migrate_to_chat_id: z.int().optional() })
    .optional(),
});

/** The address holds the token, so nothing of the call or its reply goes into a log or a message. */
async function call<Result>(
  { config, log }: Services,
  token: string,
  method: string,
  body: object,
  result: z.ZodType<Result>,
): Promise<Answer<Result>> {
  const endpoint = { name: "Telegram", baseUrl: config.telegramUrl, timeoutMs: TIMEOUT_MS };
  try {
    const reply = await exchange(endpoint, { method: "POST", path: `/bot${token}/${method}`, body });
    const success = z.object({ ok: z.literal(true), result }).safeParse(reply.body);
    if (success.success) return { result: success.data.result };
    // Any other body is a proxy's, whose status says nothing of the bot.
    const refused = refusal.safeParse(reply.body).data;
    log.warn({ method, status: reply.status }, "a call to Telegram was refused");
    return {
      problem: (refused && PROBLEMS[reply.status]) ?? "unreachable",
      retryAfterSeconds: refused?.parameters?.retry_after,
      movedTo: refused?.parameters?.migrate_to_chat_id,
    };
  } catch (error) {
    if (!(error instanceof GatewayFailure)) throw error;
    log.warn({ method, cause: error.message }, "a call to Telegram failed");
    return { problem: "unreachable" };
  }
}

export function getMe(services: Services, token: string): Promise<Answer<{ username: string }>> {
  return call(services, token, "getMe", {}, z.object({ username: z.string().regex(/^\w+$/) }));
}

/** With no `parse_mode`, the text is never read as markup. */
export function sendMessage(
  services: Services,
  token: string,
  chatId: number,
  text: string,
): Promise<Answer<unknown>> {
  const message = { chat_id: chatId, text, link_preview_options: { is_disabled: true } };
  return call(services, token, "sendMessage", message, z.unknown());
}

const update = z.object({
  update_id: z.int(),
  message: z
    .object({
      text: z.string(),
      chat: z.object({ id: z.int(), title: z.string().optional(), first_name: z.string().optional() }),
    })
    .optional()
    .catch(undefined),
});
export type Update = z.infer<typeof update>;

/** Anyone can write to a bot. So few of the longest messages still fit in a reply that is read. */
const UPDATES_AT_ONCE = 20;

/** An `offset` makes Telegram forget the updates before it. */
export function getUpdates(services: Services, token: string, offset?: number): Promise<Answer<Update[]>> {
  return call(services, token, "getUpdates", { offset, limit: UPDATES_AT_ONCE }, z.array(update));
}
