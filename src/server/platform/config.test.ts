import { resolve } from "node:path";
import { expect, test } from "vitest";
import { readConfig } from "./config.ts";
import { OperatorError } from "./operator-error.ts";

test("with nothing set, or only blanks, the store is local and keeps its data in ./data", () => {
  const defaults = {
    port: 3000,
    host: "127.0.0.1",
    dataDir: resolve("data"),
    databaseUrl: undefined,
    publicUrl: "http://127.0.0.1:3000",
  };
  expect(readConfig({})).toMatchObject(defaults);
  expect(readConfig({ PORT: "", HOST: " ", DATABASE_URL: "" })).toMatchObject(defaults);
});

test.each([
  [{ HOST: "0.0.0.0", PORT: " 8080 " }, "http://localhost:8080"],
  [{ HOST: "::1" }, "http://[::1]:3000"],
  [{ PUBLIC_URL: "https://Tienda.example.cu/" }, "https://tienda.example.cu"],
])("with %j, links start with %s", (settings, publicUrl) => {
  expect(readConfig(settings).publicUrl).toBe(publicUrl);
});

test.each([
  [{ HOST: "0.0.0.0", DATA_DIR: "shop", TRUST_PROXY: "0" }, []],
  [{ DATABASE_URL: "postgres://localhost/jabita", SMTP_URL: "smtp://[::1]:1025" }, []],
  [{ DATABASE_URL: "postgres:///jabita" }, []],
  [
    { DATABASE_URL: "postgres://db.example/jabita", SMTP_URL: "smtp://mail.example" },
    ["DATABASE_URL", "SMTP_URL"],
  ],
  [
    { PUBLIC_URL: "http://localhost", BACKUP_DIR: "usb", TRUST_PROXY: "1" },
    ["PUBLIC_URL", "BACKUP_DIR", "TRUST_PROXY"],
  ],
])("of %j, those that tell of a real store are %j", (settings, names) => {
  expect(readConfig(settings).realStoreSettings).toEqual(names);
});

test.each([
  ["PORT", "abc", 'PORT must be a whole number from 0 to 65535, not "abc".'],
  ["DAILY_BACKUPS", "-1", "DAILY_BACKUPS must be how many to keep, from 0 to 999"],
  ["PORT", "65536", "PORT must be a whole number"],
  ["PORT", "80.5", "PORT must be a whole number"],
  ["HOST", "http://localhost", "HOST must be a host name or an IP address"],
  ["DATABASE_URL", "mysql://localhost/jabita", "DATABASE_URL must be a URL like postgres://"],
  ["PUBLIC_URL", "tienda.example.cu", "PUBLIC_URL must be a URL like https://"],
  ["PUBLIC_URL", "https://example.cu/tienda", "PUBLIC_URL must have no path"],
  ["SMTP_URL", "mail.example.cu:587", "SMTP_URL must be a URL like smtp://"],
  ["TRUST_PROXY", "true", "TRUST_PROXY must be the number of proxies"],
  ["API_URL", "http://10.0.0.2:3000/api", "API_URL must have no path"],
  ["API_URL", "http://127.0.0.1:3000", "API_URL must name the process that has the database"],
  ["S3_URL", "https://s3.example.com", "S3_URL must be a server and a bucket"],
  ["S3_URL", "https://ana:secreto@s3.example.com/fotos", "with no password"],
  ["S3_URL", "https://s3.example.com/fotos", "Set all three, or none"],
  ["S3_SECRET_ACCESS_KEY", "secreto", "Set all three, or none"],
  ["LOG_LEVEL", "loud", "LOG_LEVEL must be debug, info, warn, error or silent"],
])("%s=%s is refused by name", (name, value, message) => {
  expect(() => readConfig({ [name]: value })).toThrow(OperatorError);
  expect(() => readConfig({ [name]: value })).toThrow(message);
});

test("every bad setting is reported at once, and a password is never echoed", () => {
  const read = () => readConfig({ PORT: "x", DATABASE_URL: "postgre://ana:secreto@localhost/db" });
  expect(read).toThrow(/PORT.*\n.*DATABASE_URL/);
  expect(read).not.toThrow("secreto");
});
