import { type ReactNode, useEffect, useEffectEvent, useId, useState } from "react";
import { useNavigate } from "react-router";
import type { Suggestion } from "#domain/search/suggestions.ts";
import { useTexts } from "#web/i18n/texts.ts";
import styles from "./suggestion-list.module.css";
import { useSuggestions } from "./use-suggestions.ts";

/**
 * The popup of the search field's combobox. It takes hold of a field that is already on the page, so that
 * its code can arrive after the first keys. Focus stays in the field.
 */
export function SuggestionList({ field }: { field: HTMLInputElement }): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const listId = useId();
  // Empty while the list is closed.
  const [typed, setTyped] = useState("");
  const [activeSlug, setActiveSlug] = useState<string>();
  const answer = useSuggestions(typed);
  const options = (typed && answer) || [];
  const active = options.findIndex(({ slug }) => slug === activeSlug);
  const isOpen = options.length > 0;

  function suggestFor(text: string): void {
    setTyped(text);
    setActiveSlug(undefined);
  }

  function choose({ slug }: Suggestion): void {
    // Closes the list, and puts the phone's keyboard away.
    field.blur();
    void navigate(`/products/${slug}`);
  }

  const onText = useEffectEvent(suggestFor);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen = options[active];
    // The field itself is one stop of the round.
    const stops = options.length + 1;
    if (step && isOpen) setActiveSlug(options[(active + step + stops) % stops]?.slug);
    else if (step) suggestFor(field.value);
    else if (event.key === "Enter" && chosen) choose(chosen);
    else if (event.key === "Escape" && isOpen) suggestFor("");
    else return;
    event.preventDefault();
  });

  // Read as the listeners are added, and no earlier: a key in between would be missed.
  useEffect(() => {
    if (document.activeElement === field && field.value !== field.defaultValue) setTyped(field.value);
  }, [field]);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    field.addEventListener("input", () => onText(field.value), { signal });
    field.addEventListener("blur", () => onText(""), { signal });
    field.addEventListener("keydown", onKey, { signal });
    return () => listening.abort();
  }, [field]);

  useEffect(() => {
    field.setAttribute("aria-controls", listId);
    field.setAttribute("aria-expanded", String(isOpen));
    if (active < 0) return field.removeAttribute("aria-activedescendant");
    field.setAttribute("aria-activedescendant", `${listId}-${active}`);
    document.getElementById(`${listId}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [field, listId, isOpen, active]);

  return (
    <>
      <div
        id={listId}
        role="listbox"
        tabIndex={-1}
        aria-label={t.layout.suggestions}
        className={`popup ${styles.list}`}
        hidden={!isOpen}
        // Otherwise the field would lose focus, and the list close, before the tap lands.
        onMouseDown={(event) => event.preventDefault()}
      >
        {options.map((option, at) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the field has the focus and the keys.
          <div
            key={option.slug}
            id={`${listId}-${at}`}
            role="option"
            aria-selected={at === active}
            onClick={() => choose(option)}
          >
            <span>{option.name}</span>{" "}
            {!option.in_stock && <small className="muted">{t.catalog.soldOut}</small>}
          </div>
        ))}
      </div>
      <span className="visually-hidden" aria-live="polite">
        {typed && answer && t.layout.suggestionCount(answer.length)}
      </span>
    </>
  );
}
