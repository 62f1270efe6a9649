import { z } from "@hono/zod-openapi";
import { TELEGRAM_PROBLEMS } from "#domain/store/telegram.ts";
import { dataReply } from "../envelopes.ts";
import { text } from "../fields.ts";
import { forOwners, repeatableHeaders } from "./access.ts";

const NOT_A_TOKEN = {
  es: "Pega solo el token que te dio BotFather: unos números, dos puntos y muchas letras.",
  en: "Paste only the token that BotFather gave you: some digits, a colon and many letters.",
};

const telegramSettings = z
  .object({
    bot: z.string().nullable().describe("Its username. Its token is never given back."),
    chat: z.string().nullable().describe("The name of the caller's linked chat."),
    links: z
      .object({ private: z.string(), group: z.string() })
      .nullable()
      .describe("While a link is awaited. Whoever opens one first links their chat."),
    problem: z
      .object({ code: z.enum(TELEGRAM_PROBLEMS), text: z.string() })
      .nullable()
      .describe("Of the last call for the caller's chat."),
    waiting: z.int().describe("Orders that the caller has yet to be told of."),
  })
  .openapi("TelegramSettings");
export type TelegramSettings = z.infer<typeof telegramSettings>;

const path = "/api/admin/settings/telegram";
const responses = { 200: dataReply("The store's bot, and the caller's chat with it.", telegramSettings) };

export const showTelegram = forOwners.get(path, { responses });

export const saveBot = forOwners.put(path, {
  description:
    "Saves a token that Telegram accepts, and awaits a link. Another bot's token unlinks every chat.",
  body: z.object({
    token: text(200).refine((token) => /^\d+:[\w-]{20,}$/.test(token), { params: { text: NOT_A_TOKEN } }),
  }),
  responses,
});

export const removeBot = forOwners.delete(path, { responses });

export const awaitLink = forOwners.post(`${path}/link`, {
  description: "Changes nothing while the caller has a chat, or a link that has not expired.",
  responses,
});

export const unlinkChat = forOwners.delete(`${path}/link`, { responses });

export const testChat = forOwners.post(`${path}/test`, {
  description: "Writes to the caller's chat at once. A failure is a 422 that names the cause.",
  headers: repeatableHeaders,
  responses,
});
