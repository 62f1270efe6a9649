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
