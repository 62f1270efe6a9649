import type { ReactNode } from "react";
import { HAVANA_TIME_ZONE } from "#domain/time-zone.ts";
import { useTexts } from "../i18n/texts.ts";

/** An instant on Havana's clock, wherever it is read. */
export function HavanaTime({ instant }: { instant: string }): ReactNode {
  const { locale } = useTexts().common;
  const format = new Intl.DateTimeFormat(locale, {
    timeZone: HAVANA_TIME_ZONE,
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    // The server and an old browser may abbreviate differently.
    <time dateTime={instant} suppressHydrationWarning>
      {format.format(new Date(instant))}
    </time>
  );
}
