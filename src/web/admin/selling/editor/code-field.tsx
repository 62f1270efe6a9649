import type { ReactNode } from "react";
import { MAX_CODE_LENGTH } from "#domain/store/limits.ts";
import button from "../../../ui/button.module.css";
import fields from "../../../ui/forms/fields.module.css";
import { Icon } from "../../../ui/icon.tsx";
import styles from "./editor.module.css";
import { useSelling } from "./selling.ts";
import { useSellingTexts } from "./texts.ts";

/** A discount code. The sale's quote says what becomes of it, so it needs no button to apply it. */
export function CodeField(): ReactNode {
  const o = useSellingTexts().code;
  const { sale, start, asked, quoting, update } = useSelling();
  const set = (coupon: string | undefined): void => update((each) => ({ ...each, coupon }));
  if (sale.coupon === undefined)
    return (
      start.has_codes && (
        <button type="button" className={button.quiet} onClick={() => set("")}>
          <Icon name="tag" size={18} />
          {o.open}
        </button>
      )
    );
  const verdict = asked.coupon && quoting.isCurrent ? quoting.latest?.coupon : undefined;
  return (
    <div>
      <div className={styles.price}>
        <label htmlFor="coupon">{o.label}</label>
        <input
          id="coupon"
          className={fields.control}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          maxLength={2 * MAX_CODE_LENGTH}
          // biome-ignore lint/a11y/noAutofocus: an empty one is shown only after a tap that asks for it.
          autoFocus={sale.coupon === ""}
          aria-invalid={Boolean(verdict?.is_refused)}
          aria-describedby="coupon-verdict"
          value={sale.coupon}
          onChange={({ target }) => set(target.value)}
        />
        <button type="button" className={button.round} aria-label={o.remove} onClick={() => set(undefined)}>
          <Icon name="close" size={18} />
        </button>
      </div>
      <p
        id="coupon-verdict"
        role="status"
        className={`${verdict?.is_refused ? fields.error : fields.hint} ${styles.verdict}`}
      >
        {verdict?.message}
      </p>
    </div>
  );
}
