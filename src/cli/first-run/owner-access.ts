import { createInterface } from "node:readline";
import { email as emailField } from "#contract/fields.ts";
import { randomPassword } from "#server/people/accounts/passwords.ts";
import { setOwner } from "#server/people/team/set-owner.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import type { Services } from "#server/platform/services/services.ts";

export function parseEmail(given: unknown): string {
  const { data } = emailField.safeParse(given);
  if (!data) throw new OperatorError(`--email must be an address like ana@example.com, not "${given}".`);
  return data;
}

/** Asks until it gets an address, an empty line or the end of the input. */
export async function askEmail(
  input: NodeJS.ReadableStream,
  say: (text: string) => void,
): Promise<string | undefined> {
  say("The owner's email (Enter to leave it for later): ");
  const lines = createInterface({ input, terminal: false });
  try {
    for await (const line of lines) {
      const { data } = emailField.safeParse(line);
      if (data || line.trim() === "") return data;
      say("Type an address like ana@example.com: ");
    }
    return undefined;
  } finally {
    lines.close();
  }
}

/** Gives the lines that tell a new store's owner how to get in. */
export async function addFirstOwner(services: Services, email: string): Promise<string> {
  const password = randomPassword();
  await setOwner(services, email, password);
  return `Owner: ${email}\nPassword: ${password}\nThe password is shown only this once. "jabita owner" sets a new one.\n`;
}
