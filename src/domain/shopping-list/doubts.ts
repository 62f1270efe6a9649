/** What staff should check in a line that was read from a message. */
export const DOUBTS = ["product", "quantity"] as const;
export type Doubt = (typeof DOUBTS)[number];
