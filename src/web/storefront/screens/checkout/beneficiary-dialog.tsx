import { type ReactNode, useEffect, useState } from "react";
import toast from "react-hot-toast/headless";
import { useNavigation } from "react-router";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Dialog } from "#web/ui/dialog.tsx";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import type { FormResult, FormValues } from "#web/ui/forms/form-result.ts";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { type Account, findBeneficiary, fullName } from "../../state/checkout/recipients.ts";
import { BeneficiaryFields, CopyButton, EnterButton } from "./people-steps.tsx";
import styles from "./recipients.module.css";
import { hasSessionEnded, SessionEnded } from "./session-ended.tsx";
import { checkoutFields, dialogCopyOfBuyer, dialogFields } from "./submit-dialog.ts";

const FIELD_NAMES = {
  name: "saved_name",
  lastName: "saved_last_name",
  phone: "saved_phone_number",
  email: "saved_email",
  identifier: "saved_identifier",
};

/** Without scripts, a link to this id hides the dialog. Loading the page again would lose what was typed. */
const CLOSED = "closed";

interface Props {
  account: Account;
  /** The checkout form's, and `dialog`, which says what to do and to whom. */
  values: FormValues;
  /** The last answer to this dialog. */
  result: FormResult | undefined;
  onClose(): void;
}

export function BeneficiaryDialog({ account, values, result, onClose }: Props): ReactNode {
  const { common, beneficiaries: t } = useTexts();
  const isHydrated = useHydrated();
  const isSending = useNavigation().formMethod === "POST";
  const [verb, id] = (values.dialog ?? "").split(":");
  const person = findBeneficiary(account, id);
  const isDeleting = verb === "delete";
  const saved = person && dialogFields({ ...person, phone_number: person.phoneFormatted });

  const [noEmail, setNoEmail] = useState(values.saved_no_email);

  const deleteFailure = isDeleting ? result?.failure : undefined;
  useEffect(() => {
    if (deleteFailure) toast.error(t.deleteError);
  }, [deleteFailure, t]);

  return (
    <div id={CLOSED} className={isHydrated ? undefined : styles.closable}>
      <Dialog
        title={isDeleting ? t.deleteTitle : id ? t.editTitle : t.add}
        onClose={onClose}
        closePath={`#${CLOSED}`}
      >
        <CheckedForm
          id="beneficiary"
          draft={false}
          className="stack"
          result={result}
          defaults={{ ...saved, ...values }}
        >
          {Object.entries({ ...checkoutFields(values), dialog: values.dialog }).map(([name, value]) => (
            <input key={name} type="hidden" name={name} value={value} />
          ))}
          {isDeleting ? (
            <p>{t.confirmDelete(person ? fullName(person) : "")}</p>
          ) : (
            <>
              <EnterButton intent="save" label={common.save} />
              <p>
                <CopyButton copy={dialogCopyOfBuyer} />
              </p>
              <BeneficiaryFields
                names={FIELD_NAMES}
                tickName="saved_no_email"
                enterKeyHint="done"
                isTicked={Boolean(noEmail)}
                onTick={setNoEmail}
              />
            </>
          )}
          {hasSessionEnded(result) ? (
            <SessionEnded />
          ) : (
            <FormFailure fallback={isDeleting ? t.deleteError : id ? t.updateError : t.createError} />
          )}
          <p className={styles.buttons}>
            <a
              className={button.secondary}
              href={`#${CLOSED}`}
              onClick={(event) => {
                event.preventDefault();
                onClose();
              }}
            >
              {common.cancel}
            </a>
            <button type="submit" className={button.primary} disabled={isSending}>
              {isDeleting ? t.delete : common.save}
            </button>
          </p>
        </CheckedForm>
      </Dialog>
    </div>
  );
}
