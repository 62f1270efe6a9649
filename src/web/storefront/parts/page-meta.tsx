import type { ReactNode } from "react";
import { useLocation, useRouteLoaderData } from "react-router";
import { DEFAULT_SHARE_PICTURE, SHARE_PICTURE_SIZE, sharePictureUrl } from "#domain/catalog/pictures.ts";
import { readFilters, shopPath } from "../state/shop-filters.ts";
import { useStore } from "../state/store-data.ts";

interface Props {
  /** Goes before the store's name. The home page has none. */
  title?: string;
  description?: string;
  /** For the preview of a shared link. By default, one of the store's own. */
  picture?: string;
  /** Keeps a personal page out of search engines. */
  isPrivate?: boolean;
}

/** The store's origin, for addresses that are read away from it. */
export function usePublicUrl(): string {
  return useRouteLoaderData<{ publicUrl: string }>("root")?.publicUrl ?? "";
}

/** The one address that a page is known by. Searches and filtered or sorted lists have none. */
function canonicalPath(pathname: string, query: string): string | null {
  const path = pathname.replace(/\/+$/, "");
  if (path !== "/shop") return path === "" || path === "/index-two" ? "/" : path;
  const { category, page, view, ...narrowing } = readFilters(new URLSearchParams(query));
  return Object.keys(narrowing).length > 0 ? null : shopPath({ category, page: page === "1" ? "" : page });
}

/** Every screen renders one. React moves its tags into the head. */
export function PageMeta({ title, description, picture, isPrivate }: Props): ReactNode {
  const { info } = useStore();
  const origin = usePublicUrl();
  const { pathname, search } = useLocation();
  const path = isPrivate ? null : canonicalPath(pathname, search);
  const summary = description || info.store_description;
  const pictures = [picture, ...info.static_banners, info.store_logo].map((url) =>
    sharePictureUrl(url ?? ""),
  );
  const openGraph = {
    type: "website",
    site_name: info.store_name,
    title: title ?? info.store_name,
    description: summary,
    url: path && origin + path,
    image: origin + (pictures.find(Boolean) ?? DEFAULT_SHARE_PICTURE),
    "image:width": String(SHARE_PICTURE_SIZE.width),
    "image:height": String(SHARE_PICTURE_SIZE.height),
  };
  return (
    <>
      <title>{title ? `${title} · ${info.store_name}` : info.store_name}</title>
      <meta name="description" content={summary} />
      {path ? <link rel="canonical" href={origin + path} /> : <meta name="robots" content="noindex" />}
      {Object.entries(openGraph).map(
        ([name, content]) => content && <meta key={name} property={`og:${name}`} content={content} />,
      )}
      {/* X takes the rest from the Open Graph tags. */}
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}
