import type { ReactNode } from "react";
import type { SavedAddress } from "#contract/beneficiaries.ts";
import type { RepeatedOrder } from "#contract/checkout-page.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { useField } from "#web/ui/forms/checked-form.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { pageNumbers } from "#web/ui/page-numbers.ts";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import {
  type Account,
  findBeneficiary,
  fullName,
  pageShown,
  savedPlace,
  TYPED_PERSON,
} from "../../state/checkout/recipients.ts";
import { BeneficiaryFields, CopyButton } from "./people-steps.tsx";
import { type Act, RECIPIENT_LIST, RecipientChoice, RepeatedChoice, useDoing } from "./recipient-choice.tsx";
import styles from "./recipients.module.css";
import { Step } from "./step.tsx";
import { copyOfBuyer } from "./submit-checkout.ts";

interface Props {
  account: Account;
  repeat: RepeatedOrder | null;
  values: FormValues;
  /** The buyer typed a beneficiary as a guest, who receives until someone on the list is chosen. */
  hasTypedPerson: boolean;
  /** What the dialog has just done, for a page without scripts. */
  news: string | undefined;
  act: Act;
  note(changes: FormValues): void;
}

function TypedPersonFields({ values, note }: Pick<Props, "values" | "note">): ReactNode {
  return (
    <BeneficiaryFields
      names={TYPED_PERSON}
      tickName="no_email"
      enterKeyHint="next"
      isTicked={Boolean(values.no_email)}
      onTick={(no_email) => note({ no_email })}
    />
  );
}

function addressLine({ address, municipality }: SavedAddress): string {
  return [address, municipality].filter(Boolean).join(", ");
}

/** A signed-in buyer's choice of who receives. */
export function RecipientStep({
  account,
  repeat,
  values,
  hasTypedPerson,
  news,
  act,
  note,
}: Props): ReactNode {
  const { common, checkout, beneficiaries: t } = useTexts();
  const isHydrated = useHydrated();
  const field = useField("beneficiary_id");
  const chosenId = values.beneficiary_id ?? "";
  const chosen = findBeneficiary(account, chosenId);
  const error = chosenId === field.initialValue ? field.error : undefined;
  const { current, last, rows } = pageShown(values, account);

  const doing = useDoing(act);
  const isRepeated = Boolean(values.beneficiary_order_id);

  const choice = (id: number | "", name: string, details: string[]): ReactNode => (
    <RecipientChoice
      intent={`choose:${id}`}
      isChosen={!hasTypedPerson && !isRepeated && String(id) === chosenId}
      {...{ name, details, act }}
    />
  );

  return (
    <Step title={checkout.beneficiary} shortcut={hasTypedPerson && <CopyButton copy={copyOfBuyer} />}>
      <input type="hidden" name="beneficiary_id" value={chosenId} />
      <input type="hidden" name="saved_place" value={savedPlace(account, chosenId)} />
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
          <TypedPersonFields values={values} note={note} />
          <p className="muted">{t.orChoose}</p>
        </>
      )}
      <ul id={RECIPIENT_LIST} className={styles.list} tabIndex={-1}>
        {repeat && (isRepeated || repeat.fields.beneficiary_order_id) && (
          <RepeatedChoice repeat={repeat} isChosen={isRepeated} act={act} />
        )}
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

/** A guest types a person, unless it is the one of the order that they repeat. */
export function GuestRecipientStep({
  repeat,
  values,
  act,
  note,
}: Pick<Props, "repeat" | "values" | "act" | "note">): ReactNode {
  const t = useTexts().checkout;
  const isRepeated = Boolean(values.beneficiary_order_id);
  return (
    <Step title={t.beneficiary} shortcut={!isRepeated && <CopyButton copy={copyOfBuyer} />}>
      {repeat && (
        <ul id={RECIPIENT_LIST} className={styles.list}>
          <RepeatedChoice repeat={repeat} isChosen={isRepeated} act={act} />
          <li>
            <RecipientChoice intent="choose:" name={t.someoneElse} isChosen={!isRepeated} act={act} />
          </li>
        </ul>
      )}
      {!isRepeated && <TypedPersonFields values={values} note={note} />}
    </Step>
  );
}
