import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import type { Beneficiary } from "#contract/beneficiaries.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Dialog } from "#web/ui/dialog.tsx";
import { CheckedForm, FormFailure, SubmitButton } from "#web/ui/forms/checked-form.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { Icon } from "#web/ui/icon.tsx";
import { IN_PLACE } from "#web/ui/in-place.ts";
import { Link } from "#web/ui/link.tsx";
import { fullName } from "../../state/checkout/recipients.ts";
import styles from "./beneficiaries.module.css";
import { LIST_PATH } from "./submit.ts";
import { usePeopleTexts } from "./texts.ts";

export function PeopleList({ people }: { people: Beneficiary[] }): ReactNode {
  const t = useTexts().beneficiaries;
  const { noAddress } = usePeopleTexts();
  return (
    <ul className="stack">
      {people.map((person) => (
        <li key={person.id} className={`panel ${styles.person}`}>
          <div>
            <h2>{fullName(person)}</h2>
            <p>{person.phoneFormatted}</p>
            <p className="muted">
              {[person.address, person.municipality, person.province].filter(Boolean).join(", ") || noAddress}
            </p>
          </div>
          <Link
            className={button.round}
            to={`${LIST_PATH}?edit=${person.id}`}
            aria-label={`${t.edit}: ${fullName(person)}`}
          >
            <Icon name="pencil" size={18} />
          </Link>
          <Link
            className={button.round}
            to={`${LIST_PATH}?delete=${person.id}`}
            aria-label={`${t.delete}: ${fullName(person)}`}
            {...IN_PLACE}
          >
            <Icon name="trash" size={18} />
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function DeleteDialog({
  person,
  result,
}: {
  person: Beneficiary;
  result: FormResult | undefined;
}): ReactNode {
  const { beneficiaries: t, common } = useTexts();
  const navigate = useNavigate();
  return (
    <Dialog title={t.deleteTitle} closePath={LIST_PATH} onClose={() => navigate(LIST_PATH, IN_PLACE)}>
      <CheckedForm id="delete-beneficiary" className="stack" result={result} {...IN_PLACE}>
        <input type="hidden" name="intent" value="delete" />
        <input type="hidden" name="person" value={person.id} />
        <p>{t.confirmDelete(fullName(person))}</p>
        <FormFailure fallback={t.deleteError} />
        <p className={styles.buttons}>
          <Link className={button.secondary} to={LIST_PATH} {...IN_PLACE}>
            {common.cancel}
          </Link>
          <span className={styles.danger}>
            <SubmitButton>{t.delete}</SubmitButton>
          </span>
        </p>
      </CheckedForm>
    </Dialog>
  );
}
