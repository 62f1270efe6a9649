import type { ComponentProps, ReactNode } from "react";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { PageMeta } from "./page-meta.tsx";

/** A screen that is one message, kept out of search engines. */
export function MessagePage(props: ComponentProps<typeof EmptyState>): ReactNode {
  return (
    <>
      <PageMeta title={props.title} isPrivate />
      <EmptyState heading="h1" {...props} />
    </>
  );
}
