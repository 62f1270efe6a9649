import type { User } from "#contract/accounts.ts";
import { givenName } from "#domain/text/person-name.ts";
import { hasConfirmedEmail, type UserRow } from "./tables.ts";

export function presentUser(user: UserRow): User {
  const { id, name, lastName, email, phone, address, role } = user;
  return {
    id,
    name: givenName(name, lastName),
    last_name: lastName,
    email,
    email_confirmed: hasConfirmedEmail(user),
    phone,
    address,
    role,
  };
}

export function fullName({ name, lastName }: { name: string; lastName: string | null }): string {
  return [givenName(name, lastName), lastName].filter(Boolean).join(" ");
}
