import type { MouseEvent, ReactNode } from "react";
import type { ApiError } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import fields from "#web/ui/forms/fields.module.css";
import { useAdminTexts } from "../../texts/admin-texts.ts";
import { isPaidInFull } from "../bill.ts";
import { NewTotal } from "../new-total.tsx";
import { useOrderTexts } from "../texts.ts";
import type { Answer } from "../use-answer.ts";
import type { Entry } from "./amendment.ts";
import { Question } from "./controls.tsx";
import { isChange } from "./marks.ts";
import styles from "./packing.module.css";
import { usePackingTexts } from "./texts.ts";
import type { PackingDraft } from "./use-packing-draft.ts";
import type { Preview } from "./use-preview.ts";
import type { Saving } from "./use-saving.ts";

interface Props {
  draft: PackingDraft;
  saving: Saving;
  entries: Entry[];
  preview: Answer<Preview | undefined>;
}

function Problem({ draft, saving, entries, preview }: Props): ReactNode {
  const o = usePackingTexts();
  const { unansweredHere } = useAdminTexts().unsaved;
  const { fault, name = "" } = entries.find((entry) => entry.fault) ?? {};
  const explain = (failure: ApiError | undefined): string | undefined =>
    failure && (failure.body.message ?? (draft.packing.unanswered.length > 0 ? unansweredHere : o.offline));
  // A shortage that a save met comes back with the next preview, beside its question.
  const refusal = saving.failure?.body.errors?.correct_stock ? undefined : saving.failure;
  const text = fault ? o.faults[fault](name) : explain(preview.failure ?? refusal);
  return (
    text && (
      <p className={fields.error} role="alert">
        {text}
      </p>
    )
  );
}

function Questions({ draft: { packing, update }, saving: { order }, preview }: Props): ReactNode {
  const o = usePackingTexts();
  const { money } = useOrderTexts();
  const { after, shortages } = preview.reply ?? {};
  const waivesMore = (after?.not_charged?.amount ?? 0) > (order.not_charged?.amount ?? 0);
  // Once ticked, it stays for as long as it may be what makes a difference.
  const asksToCharge = isPaidInFull(order) && (packing.chargesExtra ? !after || after.due > 0 : waivesMore);
  return (
    <>
      {shortages && (
        <div>
          <p className={styles.doubt}>{shortages}</p>
          <Question
            isChecked={packing.correctedStock === shortages}
            isNeeded
            onChange={(isThere) =>
              update((all) => ({ ...all, correctedStock: isThere ? shortages : undefined }))
            }
          >
            {o.correctStock}
          </Question>
        </div>
      )}
      {asksToCharge && (
        <Question
          isChecked={packing.chargesExtra}
          onChange={(chargesExtra) => update((all) => ({ ...all, chargesExtra }))}
        >
          {money.chargeExtra}
        </Question>
      )}
    </>
  );
}

/** The new total, what must still be answered, and the one button that saves everything. */
export function SaveBar(props: Props): ReactNode {
  const o = usePackingTexts();
  const { notWeighed } = useOrderTexts().order;
  const { save } = useAdminTexts().form;
  const { draft, saving, entries, preview } = props;
  const { marks, correctedStock } = draft.packing;
  const unweighed = saving.order.products.filter(
    ({ id, is_estimate }) => is_estimate && !isChange(marks[id]),
  );
  const hasFault = entries.some(({ fault }) => fault);
  const isPricing = !hasFault && !preview.reply && !preview.failure;
  const canRetry = preview.failure && preview.failure.status !== 422;

  async function submit({ currentTarget }: MouseEvent<HTMLButtonElement>): Promise<void> {
    const { body, shortages } = preview.reply ?? {};
    if (hasFault || (shortages && shortages !== correctedStock))
      currentTarget.form?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    else if (!body) preview.askAgain();
    else if ([409, 422].includes((await saving.save(body))?.status ?? 0)) preview.askAgain();
  }

  return (
    <>
      {unweighed.length > 0 && (
        <p className={styles.reminder}>{notWeighed(unweighed.map(({ name }) => name))}</p>
      )}
      <Problem {...props} />
      <Questions {...props} />
      <div className={styles.total}>
        <div aria-live="polite">
          {preview.reply ? (
            <NewTotal preview={preview.reply.after} />
          ) : (
            isPricing && <p className="muted">{o.pricing}</p>
          )}
        </div>
        <button
          type="button"
          className={button.primary}
          disabled={isPricing || saving.isSaving}
          onClick={submit}
        >
          {saving.isSaving ? o.saving : canRetry ? o.retry : save}
        </button>
      </div>
    </>
  );
}
