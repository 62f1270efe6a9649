import type { ComponentProps, ReactNode } from "react";
import type { SavedAddress } from "#contract/beneficiaries.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { useField } from "#web/ui/forms/checked-form.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { pageNumbers } from "#web/ui/page-numbers.ts";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { TypedPersonFields } from "./people-steps.tsx";
import styles from "./recipients.module.css";
import { type Account, findBeneficiary, fullName, type ListIntent, pageShown } from "./recipients.ts";
import { Step } from "./step.tsx";

export const RECIPIENT_LIST = "recipients";

interface Props {
  account: Account;
  values: FormValues;
  /** The buyer typed a beneficiary as a guest, who receives until someone on the list is chosen. */
  hasTypedPerson: boolean;
  /** What the dialog has just done, for a page without scripts. */
  news: string | undefined;
  act(intent: ListIntent): void;
}

function addressLine({ address, municipality }: SavedAddress): string {
  return [address, municipality].filter(Boolean).join(", ");
}

/** A signed-in buyer's choice of who receives. Without scripts, each button posts the form and gets it back. */
export function RecipientStep({ account, values, hasTypedPerson, news, act }: Props): ReactNode {
  const { common, checkout, beneficiaries: t } = useTexts();
  const isHydrated = useHydrated();
  const field = useField("beneficiary_id");
  const chosenId = values.beneficiary_id ?? "";
  const chosen = findBeneficiary(account, chosenId);
  const error = chosenId === field.initialValue ? field.error : undefined;
  const { current, last, rows } = pageShown(values, account);

  const doing = (intent: ListIntent): ComponentProps<"button"> =>
    isHydrated
      ? { type: "button", onClick: () => act(intent) }
      : { type: "submit", name: "intent", value: intent, formAction: `/checkout#${RECIPIENT_LIST}` };

  const choice = (id: number | "", name: string, details: string[]): ReactNode => (
    <button
      {...doing(`choose:${id}`)}
      className={styles.choice}
      aria-pressed={!hasTypedPerson && String(id) === chosenId}
    >
      <b>{name}</b>
      {details.map(
        (detail) =>
          detail && (
            <span key={detail} className="muted">
              {" "}
              {detail}
            </span>
          ),
      )}
    </button>
  );

  return (
    <Step title={checkout.beneficiary}>
      <input type="hidden" name="beneficiary_id" value={chosenId} />
      <input type="hidden" name="beneficiary_page" value={values.beneficiary_page ?? ""} />
      {news && !isHydrated && (
        <Notice tone="success" autoFocus>
          {news}
        </Notice>
      )}
      {error && (
        <Notice tone="error" autoFocus>
          {error}
        </Notice>
      )}
      {hasTypedPerson && (
        <>
          <TypedPersonFields />
          <p className="muted">{t.orChoose}</p>
        </>
      )}
      <ul id={RECIPIENT_LIST} className={styles.list} tabIndex={-1}>
        <li>{choice("", t.me, [addressLine(account.defaults.own_address)])}</li>
        {rows.map((person) => (
          <li key={person.id}>
            {choice(person.id, fullName(person), [person.phoneFormatted, addressLine(person)])}
            <div className={styles.tools}>
              <button {...doing(`edit:${person.id}`)} aria-label={`${t.edit}: ${fullName(person)}`}>
                <Icon name="pencil" />
              </button>
              <button {...doing(`delete:${person.id}`)} aria-label={`${t.delete}: ${fullName(person)}`}>
                <Icon name="trash" />
              </button>
            </div>
          </li>
        ))}
      </ul>
      {last > 1 && (
        <nav className={styles.pages} aria-label={common.pagination}>
          {pageNumbers(current, last).map((page) =>
            typeof page === "number" ? (
              <button
                key={page}
                {...doing(`page:${page}`)}
                className={button.round}
                aria-label={common.page(page)}
                aria-current={page === current ? "page" : undefined}
              >
                {page}
              </button>
            ) : (
              <span key={page}>…</span>
            ),
          )}
        </nav>
      )}
      {chosen && !rows.includes(chosen) && <Notice tone="info">{t.chosen(fullName(chosen))}</Notice>}
      <p>
        <button {...doing("edit:")} className={button.secondary}>
          <Icon name="plus" size={18} />
          {t.add}
        </button>
      </p>
    </Step>
  );
}
