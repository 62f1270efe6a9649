/** In days, today included. */
export const SALES_PERIODS = ["7", "30", "90"] as const;
export type SalesPeriod = (typeof SALES_PERIODS)[number];

export const DEFAULT_SALES_PERIOD: SalesPeriod = "30";
