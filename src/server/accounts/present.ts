import type { User } from "#contract/accounts.ts";
import type { UserRow } from "./tables.ts";

export function presentUser({ id, name, lastName, email, phone, address, role, emailStatus }: UserRow): User {
  return {
    id,
    name,
    last_name: lastName,
    email,
    email_confirmed: emailStatus === "confirmed",
    phone,
    address,
    role,
  };
}

export function fullName({ name, lastName }: { name: string; lastName: string | null }): string {
  return [name, lastName].filter(Boolean).join(" ");
}
