import type { ReactNode } from "react";
import { useRouteLoaderData } from "react-router";
import { formatHavanaTime } from "#domain/time/time-zone.ts";
import { useTexts } from "../i18n/texts.ts";

interface Props {
  instant: string;
  /** For a list that says once whose clock its times are on. */
  isBare?: boolean;
}

/** A shopper may be abroad, so the storefront names the clock. The team works by it, and is not told. */
export function HavanaTime({ instant, isBare }: Props): ReactNode {
  const { locale, cubanTime } = useTexts().common;
  const isInStorefront = useRouteLoaderData("store") !== undefined;
  const time = formatHavanaTime(new Date(instant), locale);
  return (
    // The server and an old browser may abbreviate differently.
    <time dateTime={instant} suppressHydrationWarning>
      {isInStorefront && !isBare ? `${time} (${cubanTime})` : time}
    </time>
  );
}
