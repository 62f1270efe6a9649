/** `npm test` sets it, to leave the drills and the exhaustive passes to `npm test -- --all`. Any other run has them. */
export const IS_QUICK_RUN: boolean = process.env.QUICK_TESTS === "1";

/** For a scenario that is played with scripts and then again without. */
export const SCRIPT_MODES: boolean[] = IS_QUICK_RUN ? [true] : [true, false];
