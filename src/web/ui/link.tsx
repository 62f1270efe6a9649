import type { ComponentProps, ReactNode } from "react";
// biome-ignore lint/style/noRestrictedImports: this is the one place that wraps it.
import { type LinkProps, Link as RouterLink } from "react-router";

/** The router would write such an address as it is, and it cannot leave the store. */
const PLAIN_PATH = /^\/(?!\/)[\w/?=&%+#-]*$/;

type Props = Omit<ComponentProps<"a">, "href"> &
  Pick<LinkProps, "replace" | "preventScrollReset" | "reloadDocument"> & { to: string };

/** The router's link. Its hooks do nothing on the server, where a page has eighty links, so there it is a bare one. */
export function Link(props: Props): ReactNode {
  if (import.meta.env.SSR && PLAIN_PATH.test(props.to)) {
    const { to, replace, preventScrollReset, reloadDocument, ...anchor } = props;
    return <a {...anchor} href={to} />;
  }
  // Every route is known from the start.
  return <RouterLink {...props} discover="none" />;
}
