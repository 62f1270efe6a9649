import type { ReactNode } from "react";
import { MIN_PASSWORD_LENGTH } from "#domain/store/limits.ts";
import { UNREACHABLE } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { FormFailure } from "#web/ui/forms/checked-form.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { PageMeta } from "../../parts/page-meta.tsx";
import styles from "./account.module.css";
import { useAccountTexts } from "./texts.ts";

/** For the screens that are one short form. */
export function AccountCard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={`panel stack ${styles.card}`}>
      <PageMeta title={title} isPrivate />
      <h1>{title}</h1>
      {children}
    </div>
  );
}

export function EmailField(): ReactNode {
  return <TextField name="email" label={useTexts().checkout.email} type="email" autoComplete="username" />;
}

/** `email` tells a password manager which account the password is for, when the form does not ask. */
export function NewPasswordFields({ label, email }: { label: string; email?: string }): ReactNode {
  const t = useAccountTexts();
  const secret = { type: "password", autoComplete: "new-password" };
  return (
    <>
      {email && <input hidden readOnly autoComplete="username" value={email} />}
      <TextField name="password" label={label} hint={t.passwordHint(MIN_PASSWORD_LENGTH)} {...secret} />
      <TextField name="password_confirmation" label={t.repeatPassword} {...secret} />
    </>
  );
}

/** `text` is for an answer that has no message. No answer at all is told as a network error. */
export function Failure({ result, text }: { result: FormResult | undefined; text: string }): ReactNode {
  return <FormFailure fallback={result?.failure?.status === UNREACHABLE ? undefined : text} />;
}
