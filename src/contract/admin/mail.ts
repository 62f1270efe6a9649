import { z } from "@hono/zod-openapi";
import { MAX_EMAIL_LENGTH, MAX_PASSWORD_LENGTH } from "#domain/store/limits.ts";
import { dataReply } from "../envelopes.ts";
import { email, line, optional, text, wholeNumber } from "../fields.ts";
import { forOwners, repeatableHeaders, version, versionInput } from "./access.ts";

const BAD_HOST = {
  es: "Escribe solo el nombre del servidor, como smtp.gmail.com.",
  en: "Enter only the server's name, such as smtp.gmail.com.",
};

const mailSettings = z
  .object({
    is_from_environment: z.boolean().describe("`SMTP_URL` is set, and wins over `account`."),
    account: z
      .object({
        host: z.string(),
        port: z.int(),
        user: z.string().nullable(),
        has_password: z.boolean(),
        from: z.string(),
        allows_plain_text: z.boolean(),
      })
      .nullable(),
    held: z.int().describe("Mails that wait for a mail server to be set up."),
    failing: z.int().describe("Mails that wait for another try."),
    failure: z.string().nullable().describe("What the mail server last said."),
    version,
  })
  .openapi("MailSettings");
export type MailSettings = z.infer<typeof mailSettings>;

const mailAccountInput = z.object({
  host: text(253).refine((host) => /^[a-z\d]([a-z\d.-]*[a-z\d])?$/i.test(host), {
    params: { text: BAD_HOST },
  }),
  port: wholeNumber(1, 65_535).describe("465 is encrypted from the start."),
  user: optional(line(MAX_EMAIL_LENGTH)),
  password: optional(z.string().max(MAX_PASSWORD_LENGTH)).describe(
    "Left out, the saved one stays, unless the way to the server changes. It is never given back.",
  ),
  from: email,
  allows_plain_text: z.boolean().default(false),
  version: versionInput,
});
export type MailAccountInput = z.infer<typeof mailAccountInput>;

const path = "/api/admin/settings/mail";
const reply = { 200: dataReply("How mail is sent, and what has not left.", mailSettings) };

export const showMail = forOwners.get(path, {
  responses: reply,
});

export const saveMail = forOwners.put(path, {
  description: "Sends the owner a test mail with this account, and saves it only if that works.",
  headers: repeatableHeaders,
  body: mailAccountInput,
  responses: reply,
});

export const removeMail = forOwners.delete(path, {
  responses: reply,
});

export const testMail = forOwners.post(`${path}/test`, {
  description: "Sends the owner a test mail at once. A failure is a 422 that names the cause.",
  headers: repeatableHeaders,
  responses: reply,
});
