import type { ReactNode } from "react";
import { useStore } from "./store-data.ts";

interface Props {
  /** The store's name follows it. The home page has none. */
  title?: string;
  description?: string;
  /** Keeps a personal page out of search engines. */
  isPrivate?: boolean;
}

/** Every screen renders one. React moves its tags into the head. */
export function PageMeta({ title, description, isPrivate }: Props): ReactNode {
  const { info } = useStore();
  return (
    <>
      <title>{title ? `${title} · ${info.store_name}` : info.store_name}</title>
      <meta name="description" content={description || info.store_description} />
      {isPrivate && <meta name="robots" content="noindex" />}
    </>
  );
}
