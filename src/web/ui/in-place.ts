/** For a link or a navigation that only opens or closes something: no history entry, no scroll, no reload of data. */
export const IN_PLACE = { replace: true, preventScrollReset: true, defaultShouldRevalidate: false } as const;
