import files from "virtual:storefront-files";
import type { ReactNode } from "react";
import { preferenceCookie, readCookie } from "../api/cookies.ts";
import { NONCE_MARK } from "./page-policy.server.ts";

const { styles, dataSaverScript } = files;

/** Says which stylesheet the browser has. A wrong cookie only makes the first paint wait for the file. */
const STYLES_COOKIE = "styles";
const STYLES_HASH = styles?.href.slice(-12, -4) ?? "";

export const HAS_STYLES_COOKIE: string = preferenceCookie(STYLES_COOKIE, STYLES_HASH);

export function hasStyles({ headers }: Request): boolean {
  return readCookie(headers.get("Cookie"), STYLES_COOKIE) === STYLES_HASH;
}

/** Until `withStyles`, the sheet's address stands for it: the sheet is half of a page, and never varies. */
const STAND_IN = `${styles?.href}</style>`;
const SHEET = Buffer.from(`${styles?.css}</style>`);

/** The page's bytes, with the stylesheet in its place if it has one. */
export function withStyles(page: Buffer): Buffer<ArrayBuffer> {
  const at = styles ? page.indexOf(STAND_IN) : -1;
  return Buffer.concat(at < 0 ? [page] : [page.subarray(0, at), SHEET, page.subarray(at + STAND_IN.length)]);
}

interface Props {
  savesData: boolean;
  /** Styles in the page save a round trip before the first paint. A link saves their bytes each time. */
  linksStyles: boolean;
}

export function Head({ savesData, linksStyles }: Props): ReactNode {
  return (
    <>
      {styles &&
        (linksStyles ? (
          <link rel="stylesheet" href={styles.href} />
        ) : (
          <style nonce={NONCE_MARK} data-file={styles.href}>
            {styles.href}
          </style>
        ))}
      {savesData && <script type="module" src={dataSaverScript} />}
    </>
  );
}
