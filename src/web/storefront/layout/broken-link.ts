type LinkKind = "product" | "order" | "cart" | "mail" | "page";

const KINDS: [RegExp, LinkKind][] = [
  [/^\/products\//i, "product"],
  [/^\/order(\/|$)/i, "order"],
  [/^\/cart\//i, "cart"],
  [/^\/(reset-password|confirm-email|newsletter|basket)(\/|$)/i, "mail"],
];

/** What an address was meant to open. Only the path's start counts, since a link that a chat has cut may match no route. */
export function brokenLinkKind(path: string): LinkKind {
  return KINDS.find(([start]) => start.test(path))?.[1] ?? "page";
}
