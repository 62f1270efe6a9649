import {
  type ComponentProps,
  type Context,
  createContext,
  type ReactNode,
  type SubmitEvent,
  useContext,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { Form, useNavigation } from "react-router";
import { useTexts } from "../../i18n/texts.ts";
import button from "../button.module.css";
import { Notice } from "../notice.tsx";
import { CsrfField } from "./csrf-field.tsx";
import type { FormResult } from "./form-result.ts";
import { useTabDraft } from "./use-tab-draft.ts";

interface FormState extends FormResult {
  /** Whether the answer named any field, even if each has been edited since. */
  hadErrors: boolean;
  /** Each field adds its name as it is drawn. Unlike asking the DOM, this works on the server too. */
  drawn: Set<string>;
}

/** What fields read their errors from. A form that is not posted to an action provides it itself. */
export const ResultContext: Context<FormState> = createContext<FormState>({
  values: {},
  hadErrors: false,
  drawn: new Set(),
});

/** What a field starts with, and the error to show under it. */
export function useField(name: string): { initialValue: string | undefined; error: string | undefined } {
  const { values, errors, drawn } = useContext(ResultContext);
  drawn.add(name);
  return { initialValue: values[name], error: errors?.[name]?.[0] };
}

interface Props extends Omit<ComponentProps<typeof Form>, "id" | "onSubmit"> {
  id: string;
  /** The last answer of the route's action. */
  result: FormResult | undefined;
  /** For fields that the answer does not fill. */
  defaults?: FormResult["values"];
  /** What it is about, if its address and id do not say. False where something else keeps what is typed. */
  draft?: string | false;
  onSent?(): void;
}

/**
 * A posted form whose errors show under their fields, until each is edited. After a failure it moves to
 * the topmost one. Empty required fields are caught here, which saves a round trip; the API judges the rest.
 * What is typed is kept in a `TabDraft`.
 */
export function CheckedForm({
  id,
  result,
  defaults,
  draft = "",
  onSent,
  children,
  ...form
}: Props): ReactNode {
  const t = useTexts();
  const [missing, setMissing] = useState<{ after: typeof result; errors: FormResult["errors"] }>();
  const errors = missing && missing.after === result ? missing.errors : result?.errors;
  const [edited, setEdited] = useState<{ of: typeof errors; names: string[] }>();
  const editedNames = edited && edited.of === errors ? edited.names : [];

  useEffect(() => {
    if (!errors && !result?.failure) return;
    const element = document.getElementById(id);
    const target = element?.querySelector("[aria-invalid=true]") ?? element?.querySelector("[role=alert]");
    if (!(target instanceof HTMLElement)) return;
    target.scrollIntoView({ block: "center" });
    target.focus({ preventScroll: true });
  }, [id, errors, result]);

  // A double tap can beat the render that disables the button, and its second answer would hide the first.
  const isJustSent = useRef(false);
  const navigation = useNavigation();
  useEffect(() => {
    if (navigation.state === "idle") isJustSent.current = false;
  });
  const noteSent = useTabDraft(id, draft, result);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    if (isJustSent.current) event.preventDefault();
    else checkRequired(event);
    isJustSent.current ||= !event.defaultPrevented;
    if (event.defaultPrevented) return;
    noteSent();
    onSent?.();
  }

  function checkRequired(event: SubmitEvent<HTMLFormElement>): void {
    if (event.nativeEvent.submitter?.hasAttribute("formnovalidate")) return;
    const empty = [...event.currentTarget.querySelectorAll<HTMLInputElement>("[required]")].filter(
      (field) => field.validity.valueMissing,
    );
    if (empty.length === 0) return;
    event.preventDefault();
    const required = Object.fromEntries(empty.map(({ name }) => [name, [t.common.required]]));
    setMissing({ after: result, errors: { ...shownErrors, ...required } });
  }

  function clearError({ target }: { target: EventTarget }): void {
    const name = target instanceof Element ? target.getAttribute("name") : null;
    if (name && shownErrors[name]) setEdited({ of: errors, names: [...editedNames, name] });
  }

  const shownErrors = Object.fromEntries(
    Object.entries(errors ?? {}).filter(([name]) => !editedNames.includes(name)),
  );
  const state: FormState = {
    ...result,
    values: { ...defaults, ...result?.values },
    errors: shownErrors,
    hadErrors: Object.keys(result?.errors ?? {}).length > 0,
    drawn: new Set(),
  };
  return (
    <Form
      method="post"
      noValidate
      {...form}
      id={id}
      data-draft={draft === false ? undefined : draft}
      onSubmit={submit}
      onChange={(event) => {
        clearError(event);
        form.onChange?.(event);
      }}
    >
      <CsrfField isPersonal />
      <ResultContext value={state}>{children}</ResultContext>
    </Form>
  );
}

/** A failure that belongs to no field on the page. `fallback` stands in when the server gave no message. */
export function FormFailure({ fallback }: { fallback?: string }): ReactNode {
  const t = useTexts();
  const { failure, errors = {}, hadErrors, drawn } = useContext(ResultContext);
  // Above the fields, it learns which they are only once the whole form is drawn.
  const [complete, setComplete] = useState<Set<string>>();
  useLayoutEffect(() => setComplete(drawn), [drawn]);
  const knowsFields = complete === drawn || drawn.size > 0;

  const texts = Object.entries(errors).map(([name, [text]]) =>
    knowsFields && !drawn.has(name) ? text : t.common.checkFields,
  );
  if (texts.length > 0) return <Notice tone="error">{[...new Set(texts)].join(" ")}</Notice>;
  if (!failure || (failure.status === 422 && hadErrors)) return null;
  return (
    <Notice tone="error" autoFocus>
      {failure.message ?? fallback ?? t.common.networkError}
    </Notice>
  );
}

/** A second tap would spend an attempt, or be refused for what the first has just done. */
export function SubmitButton(
  props: Pick<ComponentProps<"button">, "children" | "formNoValidate">,
): ReactNode {
  const isSending = useNavigation().formMethod === "POST";
  return (
    <button
      type="submit"
      className={button.primary}
      aria-disabled={isSending}
      onClick={(event) => isSending && event.preventDefault()}
      {...props}
    />
  );
}
