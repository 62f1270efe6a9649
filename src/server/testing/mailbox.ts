import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import PostalMime from "postal-mime";
import { mailFolder } from "../platform/mail/mail-files.ts";

export interface ReceivedMail {
  from: { name: string; address?: string } | undefined;
  to: string[];
  subject: string;
  text: string;
  html: string;
  /** By lower-case name. */
  headers: Record<string, string>;
  /** The URLs in the text, without the signature's. */
  links: string[];
}

export async function parseMail(source: Buffer): Promise<ReceivedMail> {
  const { from, to = [], subject = "", text = "", html = "", headers } = await PostalMime.parse(source);
  return {
    from,
    to: to.map(({ address }) => address ?? ""),
    subject,
    text,
    html,
    headers: Object.fromEntries(headers.map(({ key, value }) => [key, value])),
    links: text.split(/^-- ?\r?$/m)[0]?.match(/https?:\/\/\S+/g) ?? [],
  };
}

/** What a store with no SMTP server has written for `address`, oldest first. */
export async function readMailbox(dataDir: string, address: string): Promise<ReceivedMail[]> {
  const folder = mailFolder(dataDir);
  const names = existsSync(folder) ? (await readdir(folder)).filter((name) => name.endsWith(".eml")) : [];
  // A store that starts weeks later sweeps the old files meanwhile.
  const unlessSwept = (error: NodeJS.ErrnoException) =>
    error.code === "ENOENT" ? undefined : Promise.reject(error);
  const sources = await Promise.all(
    names.sort().map((name) => readFile(join(folder, name)).catch(unlessSwept)),
  );
  const mails = await Promise.all(sources.flatMap((source) => (source ? [parseMail(source)] : [])));
  return mails.filter(({ to }) => to.some((each) => each.toLowerCase() === address.toLowerCase()));
}
