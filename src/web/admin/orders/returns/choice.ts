import type { ReturnedGoods } from "#contract/admin/returns.ts";

/** What was chosen travels in the address, so that a reload keeps it: `?version=…&lines=12x1,13x0.5!`. */

/** Marks a line that does not go back on sale. */
const OFF = "!";

export function writeChoice({ version, lines, already_refunded }: ReturnedGoods): string {
  const chosen = lines
    .filter(({ quantity }) => quantity > 0)
    .map(({ line_id, quantity, restock }) => `${line_id}x${quantity}${restock ? "" : OFF}`);
  return String(
    new URLSearchParams({ version, lines: chosen.join(), ...(already_refunded && { refunded: "1" }) }),
  );
}

export function readChoice(query: URLSearchParams): ReturnedGoods {
  const lines = (query.get("lines")?.split(",") ?? []).map((line) => {
    const [id, quantity] = line.replace(OFF, "").split("x");
    return { line_id: Number(id), quantity: Number(quantity), restock: !line.endsWith(OFF) };
  });
  return { version: query.get("version") ?? "", lines, already_refunded: query.has("refunded") };
}
