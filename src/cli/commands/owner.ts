import { text } from "node:stream/consumers";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "#domain/store/limits.ts";
import { ownerEmails } from "#server/people/accounts/access.ts";
import { randomPassword } from "#server/people/accounts/passwords.ts";
import { setOwner } from "#server/people/team/set-owner.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { parseEmail } from "../first-run/owner-access.ts";
import type { Command } from "./command.ts";

async function readPassword(): Promise<string> {
  const password = (await text(process.stdin)).replace(/\r?\n$/, "");
  if (
    password.length < MIN_PASSWORD_LENGTH ||
    password.length > MAX_PASSWORD_LENGTH ||
    /[\r\n]/.test(password)
  ) {
    throw new OperatorError(
      `The password must be one line of ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters.`,
    );
  }
  return password;
}

function onlyOwner([first, ...others]: string[]): string {
  if (first && others.length === 0) return first;
  const cause = first ? `has several owners (${[first, ...others].join(", ")})` : "has no owner yet";
  throw new OperatorError(`The store ${cause}. Name one with --email ADDRESS.`);
}

export const ownerCommand: Command<{ email?: string; password?: string }> = {
  name: "owner",
  summary: "Create an owner, or reset an owner's password",
  flags: {
    email: { value: "ADDRESS", help: "Whose account. Optional when the store has one owner" },
    "password-stdin": { help: "Read the password from standard input instead of printing a random one" },
  },
  needsStore: true,

  prepare: async ({ flags }) => ({
    email: flags.email === undefined ? undefined : parseEmail(flags.email),
    password: flags["password-stdin"] ? await readPassword() : undefined,
  }),

  async run(services, given, { out }) {
    const owners = await ownerEmails(services.db);
    const { email = onlyOwner(owners), password = randomPassword() } = given;
    await setOwner(services, email, password);
    out(owners.includes(email) ? `Reset the password of ${email}.\n` : `${email} is now an owner.\n`);
    if (!given.password) out(`Password: ${password}\n`);
    return 0;
  },
};
