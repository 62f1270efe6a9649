import { type NavigateOptions, useNavigation } from "react-router";
import { IN_PLACE } from "#web/ui/in-place.ts";

/** For opening or closing a dialog. That cancels the reload after a write, so it must then do the reload itself. */
export function useInPlace(): NavigateOptions {
  return { ...IN_PLACE, defaultShouldRevalidate: useNavigation().state !== "idle" };
}
