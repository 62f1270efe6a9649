import type { ReactNode } from "react";
import { type LinkProps, Link as RouterLink } from "react-router";

/** One slash and no dot: the router would write such an address as it is. */
const PLAIN_PATH = /^\/(?!\/)[^.\\]*$/;

type Props = Omit<LinkProps, "to"> & { to: string };

/** The router's link. Its hooks do nothing on the server, where a page has eighty links, so there it is a bare one. */
export function Link(props: Props): ReactNode {
  if (import.meta.env.SSR && PLAIN_PATH.test(props.to)) {
    const { to, replace, preventScrollReset, reloadDocument, ...anchor } = props;
    return <a {...anchor} href={to} />;
  }
  // Every route is known from the start.
  return <RouterLink {...props} discover="none" />;
}
