import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { browserApi } from "#web/api/browser-client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CsrfField } from "#web/ui/forms/csrf-field.tsx";
import { ADDRESS_FIELD, type Outcome, signUp } from "./sign-up.ts";
import styles from "./sign-up-form.module.css";

interface Props {
  /** What a refused form held, when it was sent without scripts. */
  typed?: string;
  /** False under a heading that already says what the form is for. */
  hasOwnTitle?: boolean;
}

/** With scripts the form calls the API itself, so that the page around it neither reloads nor can fail. */
export function SignUpForm({ typed, hasOwnTitle = true }: Props): ReactNode {
  const t = useTexts().newsletter;
  const id = useId();
  const [outcome, setOutcome] = useState<Outcome>();
  const [isSending, setSending] = useState(false);

  async function send(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    const form = event.currentTarget;
    setSending(true);
    setOutcome(undefined);
    const answer = await signUp(browserApi, String(new FormData(form).get(ADDRESS_FIELD)));
    setSending(false);
    setOutcome(answer);
    if (answer.isDone) form.reset();
  }

  return (
    <form
      className={styles.form}
      method="post"
      action="/newsletter"
      noValidate
      onSubmit={send}
      aria-busy={isSending}
    >
      <CsrfField />
      <label htmlFor={id}>{hasOwnTitle ? t.title : t.hint}</label>
      <input
        id={id}
        name={ADDRESS_FIELD}
        type="email"
        autoComplete="email"
        required
        placeholder={hasOwnTitle ? t.hint : undefined}
        defaultValue={typed}
        aria-invalid={outcome?.status === 422}
        aria-describedby={`${id}note`}
        onChange={() => setOutcome(undefined)}
      />
      <button type="submit" className={button.primary}>
        {t.subscribe}
      </button>
      <p id={`${id}note`} className={outcome?.isDone ? undefined : styles.error} aria-live="polite">
        {outcome && (outcome.message ?? t.failed)}
      </p>
    </form>
  );
}
