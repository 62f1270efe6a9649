/**
 * A rank above this is a real match. One at or below it only might interest the shopper.
 * The constant is alone here so that a page can read it without downloading the engine.
 */
export const EXACT_MATCH_THRESHOLD = 0.001;
