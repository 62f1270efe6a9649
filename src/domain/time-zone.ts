/** The store's days and clocks are Havana's, wherever it is hosted or read. */
export const HAVANA_TIME_ZONE = "America/Havana";
