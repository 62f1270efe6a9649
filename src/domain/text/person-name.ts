import { nameKey } from "./text.ts";

/**
 * `name` without the surnames, when it ends with all of them: people type their whole name wherever one is asked for.
 * One shared word is not enough, since Alfonso or Martín can be both a name and a surname.
 */
export function givenName(name: string, lastName: string | null | undefined): string {
  if (!lastName) return name;
  const words = name.split(" ");
  const surnames = nameKey(lastName);
  const start = words.findIndex((_, at) => at > 0 && nameKey(words.slice(at).join(" ")) === surnames);
  return start < 0 ? name : words.slice(0, start).join(" ").replace(/,$/, "");
}

export function withGivenName<Person extends { name: string; lastName: string | null }>(
  person: Person,
): Person {
  return { ...person, name: givenName(person.name, person.lastName) };
}
