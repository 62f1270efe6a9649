import { resolve } from "node:path";
import { z } from "zod";
import type { RateSource } from "#domain/money/rates.ts";
import { OperatorError } from "./operator-error.ts";

export interface BucketSettings {
  /** The server, then the bucket, then any folders. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export interface Config {
  port: number;
  host: string;
  /** Absolute. */
  dataDir: string;
  /** Absolute. Where the daily backups and the owner's own are kept. */
  backupDir: string;
  /** How many daily backups are kept. With 0, none is made. */
  dailyBackups: number;
  /** Without it, the embedded database is used. */
  databaseUrl: string | undefined;
  /** Without it, pictures are kept in the data folder. */
  bucket: BucketSettings | undefined;
  /** An origin. With it, this process serves only pages, and has no database or data folder. */
  apiUrl: string | undefined;
  /** An origin with no trailing slash. Links in mail and to other sites start with it. */
  publicUrl: string;
  smtpUrl: string | undefined;
  /** The address mail is sent from. Without it, the store's own. */
  mailFrom: string | undefined;
  /** How many reverse proxies stand in front. With 0, X-Forwarded-For is ignored. Unset, it depends on who connects. */
  trustedProxies: number | undefined;
  /** The names of the given settings that someone who only tries the store would not have. */
  realStoreSettings: string[];
  /** Where exchange rates are asked for, once the owner chooses to follow a source. */
  rateSourceUrls: Record<RateSource, string>;
  /** The Bot API, which is called only once an owner has given a bot's token. */
  telegramUrl: string;
  logLevel: "debug" | "info" | "warn" | "error" | "silent";
}

function url(protocol: RegExp, example: string): z.ZodType<string> {
  return z
    .string()
    .refine(
      (value) => URL.canParse(value) && protocol.test(new URL(value).protocol),
      `must be a URL like ${example}`,
    );
}

function origin(example: string): z.ZodType<string> {
  return url(/^https?:$/, example).refine(
    (value) => !/^\w+:\/\/[^/]+\/./.test(value),
    "must have no path: the store is served from the root",
  );
}

const PORT_RULE = "must be a whole number from 0 to 65535";

const settings = z.object({
  PORT: z
    .string()
    .regex(/^\d+$/, { error: PORT_RULE, abort: true })
    .transform(Number)
    .refine((port) => port <= 65_535, PORT_RULE)
    .default(3000),
  HOST: z
    .string()
    .regex(
      /^([\w.-]+|[\da-f]*:[\da-f]*:[\da-f:.]*)$/i,
      "must be a host name or an IP address, like 127.0.0.1",
    )
    .default("127.0.0.1"),
  DATA_DIR: z.string().default("./data"),
  BACKUP_DIR: z.string().optional(),
  DAILY_BACKUPS: z
    .string()
    .regex(/^\d{1,3}$/, "must be how many to keep, from 0 to 999")
    .transform(Number)
    .default(7),
  DATABASE_URL: url(/^postgres(ql)?:$/, "postgres://user:password@localhost:5432/jabita").optional(),
  PUBLIC_URL: origin("https://tienda.example.cu").optional(),
  API_URL: origin("http://10.0.0.2:3000").optional(),
  S3_URL: z
    .string()
    .refine(
      (value) => URL.canParse(value) && /^https?:\/\/[^/@?#]+(\/\w[\w.-]*)+\/?$/.test(value),
      "must be a server and a bucket, with no password, like https://s3.example.com/pictures",
    )
    .optional(),
  S3_REGION: z
    .string()
    .regex(/^[\w-]+$/, "must be a region's name, like us-east-1")
    .default("us-east-1"),
  S3_ACCESS_KEY_ID: z
    .string()
    .regex(/^[!-~]+$/, "must have no spaces or accents")
    .optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  SMTP_URL: url(/^smtps?:$/, "smtp://user:password@mail.example.cu:587").optional(),
  MAIL_FROM: z.email("must be a mail address alone, like pedidos@example.cu").optional(),
  TRUST_PROXY: z
    .string()
    .regex(/^\d$/, "must be the number of proxies in front of the store, like 1")
    .transform(Number)
    .optional(),
  ELTOQUE_URL: url(/^https?:$/, "https://tasas.eltoque.com").default("https://tasas.eltoque.com"),
  CENTRAL_BANK_URL: url(/^https?:$/, "https://api.bc.gob.cu").default("https://api.bc.gob.cu"),
  TELEGRAM_URL: url(/^https?:$/, "https://api.telegram.org").default("https://api.telegram.org"),
  LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
    .default("info"),
});

type Settings = z.infer<typeof settings>;

function badSettings(faults: string[]): OperatorError {
  return new OperatorError(`Bad setting: ${faults.join("\nBad setting: ")}`);
}

function readBucket(data: Settings): BucketSettings | undefined {
  const { S3_URL: url, S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = data;
  if (url && accessKeyId && secretAccessKey)
    return { url, accessKeyId, secretAccessKey, region: data.S3_REGION };
  if (!url && !accessKeyId && !secretAccessKey) return undefined;
  throw badSettings([
    "S3_URL, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY go together. Set all three, or none.",
  ]);
}

function readApiUrl(data: Settings, publicUrl: string): string | undefined {
  if (!data.API_URL) return undefined;
  if (data.DATABASE_URL)
    throw badSettings(["API_URL is for a process with no database. Remove it, or DATABASE_URL."]);
  const apiUrl = new URL(data.API_URL).origin;
  if (apiUrl === publicUrl || apiUrl === localUrl(data.HOST, data.PORT)) {
    throw badSettings(["API_URL must name the process that has the database, not this one or PUBLIC_URL."]);
  }
  return apiUrl;
}

function namesAnotherMachine(url: string | undefined): boolean {
  return url !== undefined && !/^(|localhost|127\.[\d.]+|\[::1\]|%2F.*)$/i.test(new URL(url).hostname);
}

/** A PostgreSQL server or a mail catcher on this machine is as likely to be for a trial. */
function realStoreSettings(data: Settings): string[] {
  return [
    ...(["PUBLIC_URL", "BACKUP_DIR", "TRUST_PROXY", "S3_URL"] as const).filter((name) => data[name]),
    ...(["DATABASE_URL", "SMTP_URL"] as const).filter((name) => namesAnotherMachine(data[name])),
  ];
}

/** Checks every setting at once. An empty one counts as not set. */
export function readConfig(environment: Record<string, string | undefined>): Config {
  const given = Object.fromEntries(
    Object.keys(settings.shape).map((name) => [name, environment[name]?.trim() || undefined]),
  );
  const result = settings.safeParse(given);
  if (!result.success) {
    const faults = result.error.issues.map(({ path, message }) => {
      const name = String(path[0]);
      // A URL may hold a password, so it is not echoed. Nor is a key.
      return `${name} ${message}${/_URL$|_KEY/.test(name) ? "" : `, not "${given[name]}"`}.`;
    });
    throw badSettings(faults);
  }
  const { data } = result;
  const publicUrl = data.PUBLIC_URL ? new URL(data.PUBLIC_URL).origin : localUrl(data.HOST, data.PORT);
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: resolve(data.DATA_DIR),
    backupDir: data.BACKUP_DIR ? resolve(data.BACKUP_DIR) : resolve(data.DATA_DIR, "backups"),
    dailyBackups: data.DAILY_BACKUPS,
    databaseUrl: data.DATABASE_URL,
    bucket: readBucket(data),
    apiUrl: readApiUrl(data, publicUrl),
    publicUrl,
    smtpUrl: data.SMTP_URL,
    mailFrom: data.MAIL_FROM,
    trustedProxies: data.TRUST_PROXY,
    realStoreSettings: realStoreSettings(data),
    rateSourceUrls: { eltoque: data.ELTOQUE_URL, central_bank: data.CENTRAL_BANK_URL },
    telegramUrl: data.TELEGRAM_URL,
    logLevel: data.LOG_LEVEL,
  };
}

/** The address at which a browser on this machine reaches a server listening on `host`. */
export function localUrl(host: string, port: number): string {
  const reachable = host === "0.0.0.0" || host === "::" ? "localhost" : host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}
