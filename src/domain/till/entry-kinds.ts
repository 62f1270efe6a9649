/** The opening float, cash taken out or put in, and what one person handed in. */
export const TILL_ENTRY_KINDS = ["float", "out", "in", "hand_in"] as const;
export type TillEntryKind = (typeof TILL_ENTRY_KINDS)[number];
