/** Staff may leave out a last name. */
export function fullName({ name, last_name }: { name: string; last_name: string }): string {
  return `${name} ${last_name}`.trim();
}
