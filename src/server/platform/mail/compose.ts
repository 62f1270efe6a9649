import type { SendMailOptions } from "nodemailer";
import type { Config } from "../config.ts";
import { escapeMarkup } from "../markup.ts";
import type { Sender } from "./sender.ts";
import type { Mail } from "./tables.ts";

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

function plainText({ paragraphs, action, footer }: Mail, storeName: string, storeUrl: string): string {
  const link = action ? [`${action.label}:\n${action.url}`] : [];
  const smallPrint = footer ? [`${footer.text} ${footer.label}:\n${footer.url}`] : [];
  return `${[...paragraphs, ...link, ...smallPrint, `-- \n${storeName}\n${storeUrl}`].join("\n\n")}\n`;
}

/** No picture, font or style sheet to fetch: the reader pays for data. */
function html(
  { language, subject, paragraphs, action, footer }: Mail,
  store: Sender,
  storeUrl: string,
): string {
  const accent = escapeMarkup(store.accentColor);
  return [
    `<!doctype html><html lang="${language}"><head><meta name="viewport" content="width=device-width">`,
    `<title>${escapeMarkup(subject)}</title></head>`,
    `<body style="max-width:560px;margin:0 auto;padding:16px;font:16px/1.5 sans-serif;color:#222">`,
    `<p><a href="${escapeMarkup(storeUrl)}" style="font-size:20px;font-weight:bold;color:${accent};text-decoration:none">${escapeMarkup(store.name)}</a></p>`,
    ...paragraphs.map((text) => `<p>${escapeMarkup(text).replace(/\r?\n/g, "<br>")}</p>`),
    action
      ? `<p><a href="${escapeMarkup(action.url)}" style="display:inline-block;padding:12px 20px;border-radius:8px;background:${accent};color:#fff;font-weight:bold;text-decoration:none">${escapeMarkup(action.label)}</a></p>`
      : "",
    footer
      ? `<p style="font-size:14px;color:#555">${escapeMarkup(footer.text)}<br><a href="${escapeMarkup(footer.url)}" style="display:inline-block;padding:12px 0;color:#555">${escapeMarkup(footer.label)}</a></p>`
      : "",
    "</body></html>",
  ].join("\n");
}

export function compose(
  mail: Mail,
  store: Sender,
  { mailFrom, smtpUrl, publicUrl }: Config,
): SendMailOptions {
  const name = oneLine(store.name);
  // Most servers let an account send only from its own address.
  const ownAddress = smtpUrl ? undefined : store.mailAccount?.from;
  const address = ownAddress ?? mailFrom ?? store.email ?? `no-reply@${new URL(publicUrl).hostname}`;
  const headers = Object.entries(mail.headers ?? {}).map(([key, value]) => [key, oneLine(value)]);
  return {
    // Given as objects, addresses are not parsed as lists, so one cannot smuggle in another.
    from: { name, address },
    to: { name: "", address: oneLine(mail.to) },
    ...(store.email && store.email !== address && { replyTo: { name, address: store.email } }),
    subject: oneLine(mail.subject),
    text: plainText(mail, name, publicUrl),
    html: html(mail, store, publicUrl),
    headers: {
      "Auto-Submitted": "auto-generated",
      "Content-Language": mail.language,
      ...Object.fromEntries(headers),
    },
  };
}
