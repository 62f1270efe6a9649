import { type ReactNode, type RefObject, useEffect, useState } from "react";

type Popup = typeof import("./suggestion-list.tsx");

/** Makes the search field a combobox, and downloads its popup on first focus. */
export function LazySuggestions({ input }: { input: RefObject<HTMLInputElement | null> }): ReactNode {
  const [popup, setPopup] = useState<Popup>();
  useEffect(() => {
    const field = input.current;
    if (!field) return;
    field.setAttribute("role", "combobox");
    field.setAttribute("aria-autocomplete", "list");
    field.setAttribute("aria-expanded", "false");
    // The browser's own list would cover this one.
    field.autocomplete = "off";
    const load = (): void => void import("./suggestion-list.tsx").then(setPopup, () => {});
    if (document.activeElement === field) load();
    field.addEventListener("focus", load);
    return () => field.removeEventListener("focus", load);
  }, [input]);
  return popup && input.current && <popup.SuggestionList field={input.current} />;
}
