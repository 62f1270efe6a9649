import type { ReactNode } from "react";
import { formatHavanaTime } from "#domain/time-zone.ts";
import { useTexts } from "../i18n/texts.ts";

export function HavanaTime({ instant }: { instant: string }): ReactNode {
  const { locale } = useTexts().common;
  return (
    // The server and an old browser may abbreviate differently.
    <time dateTime={instant} suppressHydrationWarning>
      {formatHavanaTime(new Date(instant), locale)}
    </time>
  );
}
