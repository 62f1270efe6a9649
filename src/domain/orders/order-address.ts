/**
 * An order's address is `/order/<key>`. The key is the secret of its private link, or else `my-<id>`, which
 * opens the order only under its owner's session and so is safe to leave in a browser's history.
 */

/** The pages send this, so that replies name an account's order by its `my-<id>` key and never by its secret. */
export const ORDER_LINKS_HEADER = "Order-Links";
export const SESSION_LINKS = "session";

export function ownOrderKey(id: number): string {
  return `my-${id}`;
}

export function ownOrderPath(id: number): string {
  return `/order/${ownOrderKey(id)}`;
}

export function keyInOrderPath(path: string): string {
  return path.replace("/order/", "");
}

/** Undefined for a private link's secret. */
export function idInOrderKey(key: string): number | undefined {
  return Number(/^my-([1-9]\d{0,8})$/.exec(key)?.[1]) || undefined;
}
