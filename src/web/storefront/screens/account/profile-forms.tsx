import { type ComponentProps, type ReactNode, useEffect, useRef } from "react";
import { useNavigate, useSearchParams } from "react-router";
import type { User } from "#contract/accounts.ts";
import { givenName } from "#domain/text/person-name.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Dialog } from "#web/ui/dialog.tsx";
import { CheckedForm, SubmitButton } from "#web/ui/forms/checked-form.tsx";
import { FieldGrid, TextField } from "#web/ui/forms/fields.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { IN_PLACE } from "#web/ui/in-place.ts";
import { Link } from "#web/ui/link.tsx";
import { useStore } from "../../state/store-data.ts";
import styles from "./account.module.css";
import { Failure, NewPasswordFields } from "./form-parts.tsx";
import { useAccountTexts } from "./texts.ts";

interface Props {
  user: User;
  result: FormResult | undefined;
}

/** One of the profile's forms. Its id is the intent that it posts. */
function ProfileForm({
  failureText,
  children,
  ...form
}: ComponentProps<typeof CheckedForm> & { failureText: string }): ReactNode {
  return (
    <CheckedForm className="stack" replace preventScrollReset {...form}>
      <input type="hidden" name="intent" value={form.id} />
      <Failure result={form.result} text={failureText} />
      {children}
    </CheckedForm>
  );
}

function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function DetailsForm({ user, result }: Props): ReactNode {
  const t = useAccountTexts();
  const { checkout, common } = useTexts();
  const defaults = {
    name: user.name,
    last_name: user.last_name ?? "",
    phone: user.phone ?? "",
    address: user.address ?? "",
  };
  const nameField = useRef<HTMLInputElement>(null);
  // The store takes the surnames out of a whole name, and the field must show what it kept.
  useEffect(() => {
    const field = nameField.current;
    if (field && field.value !== user.name && givenName(field.value.trim(), user.last_name) === user.name)
      field.value = user.name;
  }, [user]);
  return (
    <Panel title={t.details}>
      {user.email && (
        <dl className={styles.identity}>
          <div>
            <dt className="muted">{checkout.email}</dt>
            <dd>{user.email}</dd>
          </div>
        </dl>
      )}
      <ProfileForm id="update-profile" result={result} defaults={defaults} failureText={t.profileFailed}>
        <p className="muted">{t.detailsHelp}</p>
        <FieldGrid>
          <TextField name="name" label={checkout.name} autoComplete="given-name" ref={nameField} />
          <TextField name="last_name" label={checkout.lastName} autoComplete="family-name" required={false} />
          <TextField
            name="phone"
            label={checkout.phone}
            hint={checkout.buyerPhoneHint}
            type="tel"
            autoComplete="tel"
            required={false}
          />
          <TextField
            name="address"
            label={checkout.buyerAddress}
            autoComplete="street-address"
            required={false}
            wide
          />
        </FieldGrid>
        <p>
          <SubmitButton>{common.save}</SubmitButton>
        </p>
      </ProfileForm>
    </Panel>
  );
}

export function BeneficiariesSection(): ReactNode {
  const t = useAccountTexts();
  return (
    <Panel title={t.beneficiaries}>
      <p>{t.beneficiariesHelp}</p>
      <p>
        <Link className={button.secondary} to="/beneficiaries">
          {t.seeBeneficiaries}
        </Link>
      </p>
    </Panel>
  );
}

export function RemindersSection(): ReactNode {
  const t = useAccountTexts();
  if (!useStore().info.sends_mail) return null;
  return (
    <Panel title={t.reminders}>
      <p>{t.remindersHelp}</p>
      <p>
        <Link className={button.secondary} to="/reminders">
          {t.seeReminders}
        </Link>
      </p>
    </Panel>
  );
}

export function PasswordForm({ user, result }: Props): ReactNode {
  const t = useAccountTexts();
  if (!user.email) return null;
  return (
    <Panel title={t.changePassword}>
      <ProfileForm id="change-password" result={result} failureText={t.passwordFailed}>
        <FieldGrid>
          <TextField
            name="current_password"
            label={t.currentPassword}
            type="password"
            autoComplete="current-password"
            wide
          />
          <NewPasswordFields label={t.newPassword} email={user.email} />
        </FieldGrid>
        <p>
          <SubmitButton>{t.changePassword}</SubmitButton>
        </p>
      </ProfileForm>
    </Panel>
  );
}

export function PrivacySection({ user, result }: Props): ReactNode {
  const t = useAccountTexts();
  const { common } = useTexts();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  return (
    <Panel title={t.privacy}>
      <p>{t.downloadHelp}</p>
      <p>
        <a className={button.secondary} href="/api/user/data">
          {t.download}
        </a>
      </p>
      <p>{t.deleteHelp}</p>
      <p className={styles.danger}>
        <Link className={button.secondary} to="/profile?confirm=delete" {...IN_PLACE}>
          {t.delete}
        </Link>
      </p>
      {query.get("confirm") === "delete" && (
        <Dialog title={t.delete} closePath="/profile" onClose={() => navigate("/profile", IN_PLACE)}>
          <ProfileForm id="delete-account" result={result} failureText={t.deleteFailed}>
            <p>{t.confirmDelete}</p>
            {user.email && !user.email_confirmed && <p className="muted">{t.deleteUnconfirmed}</p>}
            <div className={styles.buttons}>
              <Link className={button.secondary} to="/profile" {...IN_PLACE}>
                {common.cancel}
              </Link>
              <span className={styles.danger}>
                <SubmitButton>{t.deleteForGood}</SubmitButton>
              </span>
            </div>
          </ProfileForm>
        </Dialog>
      )}
    </Panel>
  );
}

export function ConfirmationForm({ user, result }: Props): ReactNode {
  const t = useAccountTexts();
  const sendsMail = useStore().info.sends_mail;
  if (!user.email || user.email_confirmed || !sendsMail) return null;
  return (
    <Panel title={t.confirmTitle}>
      <p className="muted">{t.confirmHelp}</p>
      <ProfileForm id="confirm-email" result={result} failureText={t.profileFailed}>
        <SubmitButton>{t.sendLink}</SubmitButton>
      </ProfileForm>
    </Panel>
  );
}
