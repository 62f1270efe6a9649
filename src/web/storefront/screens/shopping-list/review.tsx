import { type ReactNode, useEffect, useRef, useState } from "react";
import { useNavigation } from "react-router";
import type { ListReview, ReviewedItem } from "#contract/shopping-lists.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import { valuesOf } from "#web/ui/forms/form-result.ts";
import { Notice } from "#web/ui/notice.tsx";
import { keepChoices } from "../../state/list-draft.ts";
import { needsCheck, readChoices } from "./choices.ts";
import styles from "./list.module.css";
import { ReviewItem } from "./review-item.tsx";
import { BriefTotal, ReviewTotal } from "./review-total.tsx";
import type { ListResult } from "./submit-list.ts";
import { useListTexts } from "./texts.ts";

/** An item's fields keep what was typed in them, so they are drawn anew when its proposal changes. */
const proposalOf = ({ query, is_proposed, candidates }: ReviewedItem): string =>
  [query, is_proposed, ...candidates.map(({ product, quantity }) => `${quantity}×${product.id}`)].join();

export function Review({ review, result }: { review: ListReview; result: ListResult }): ReactNode {
  const t = useListTexts();
  const { layout } = useTexts();
  const isBusy = useNavigation().state !== "idle";
  const { items, left_out } = review;
  const form = useRef<HTMLFormElement>(null);
  const [values, setValues] = useState(result.values);
  function save(): void {
    if (!form.current) return;
    const current = valuesOf(new FormData(form.current));
    keepChoices(current);
    setValues(current);
  }
  const { additions, lines } = readChoices(items, values);
  const asked = items.filter(({ is_asked }) => is_asked);
  const marks = items.map((item, position) => needsCheck(item, position, values));
  const toCheck = marks.filter(Boolean).length;
  useEffect(save, [review]);
  return (
    <CheckedForm
      ref={form}
      onChange={save}
      id="list"
      draft={false}
      className="stack"
      result={result}
      preventScrollReset
    >
      <h1>{t.review}</h1>
      {asked.length > 0 && (
        <p role="status">{t.found(asked.filter(({ is_proposed }) => is_proposed).length, asked.length)}</p>
      )}
      {toCheck > 0 && (
        <Notice tone="info">
          <b>{t.toCheck(toCheck)}</b>
        </Notice>
      )}
      <input type="hidden" name="text" value={result.values.text} />
      <input type="hidden" name="key" value={result.values.key} />
      {/* Enter presses a form's first button, and must not add the list. */}
      <button type="submit" hidden>
        {layout.search}
      </button>
      <ol className="stack">
        {items.map((item, position) => (
          <ReviewItem
            key={`${position} ${proposalOf(item)}`}
            item={item}
            position={position}
            additions={additions[position] ?? []}
            isMarked={marks[position] ?? false}
          />
        ))}
      </ol>
      {left_out.length > 0 && (
        <section className={styles.leftOut}>
          <h2>{t.leftOut}</h2>
          <ul>
            {[...new Set(left_out)].map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </section>
      )}
      <ReviewTotal lines={lines} rules={review.cart_rules} />
      {result.isNothingChosen && (
        <Notice tone="error" autoFocus>
          {t.nothingChosen}
        </Notice>
      )}
      <FormFailure />
      <button type="submit" className={button.secondary} name="intent" value="edit">
        {t.edit}
      </button>
      <div className={styles.bar}>
        <BriefTotal lines={lines} rules={review.cart_rules} />
        <button type="submit" className={button.primary} name="intent" value="add" disabled={isBusy}>
          {t.addAll}
        </button>
      </div>
    </CheckedForm>
  );
}
