/** A page of a social network, from what people paste: an address, with or without its scheme, or "@name". */
export function readSocialLink(typed: string, host: string): string | null {
  const handle = /^@([\w.]+)$/.exec(typed)?.[1] ?? /^\w+$/.exec(typed)?.[0];
  if (handle) return `https://${host}/${handle}`;
  const address = /^[a-z][a-z\d+.-]*:/i.test(typed) ? typed : `https://${typed}`;
  if (/\s/.test(address) || !URL.canParse(address)) return null;
  const { protocol, hostname, username, password, href } = new URL(address);
  return /^https?:$/.test(protocol) && /\.[a-z]{2,}$/.test(hostname) && !username && !password ? href : null;
}

/** A path within the store, from a path or from one of the store's own addresses. */
export function readStorePath(typed: string, storeUrl: string): string | null {
  const store = new URL(storeUrl);
  const address = typed.startsWith(`${store.host}/`) ? `https://${typed}` : typed;
  if (!/^(\/|https?:\/\/)/i.test(address) || !URL.canParse(address, storeUrl)) return null;
  const { host, pathname, search, hash } = new URL(address, store);
  // A browser reads a path that starts with two slashes as another site.
  return host === store.host && !pathname.startsWith("//") ? pathname + search + hash : null;
}
