import type { ReactNode, SubmitEvent } from "react";
import toast from "react-hot-toast/headless";
import type { ProductSummary } from "#contract/catalog.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { CsrfField } from "#web/ui/forms/csrf-field.tsx";
import { ReturnToField } from "#web/ui/forms/return-to.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { useStore } from "../../state/store-data.ts";
import { changeWish, useIsWished } from "../../state/wishes.ts";
import styles from "./heart.module.css";

interface Props {
  product: ProductSummary;
  /** The id of the element to come back to without scripts. */
  anchor?: string;
  className?: string;
}

/** Wishes for a product or stops: at once with scripts, and by a post to the wishlist's page without them. */
export function Heart({ product, anchor, className }: Props): ReactNode {
  const t = useTexts();
  const { wishedIds } = useStore();
  const isWished = useIsWished(product.id);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const failure = await changeWish(wishedIds, product.id, !isWished);
    if (failure) toast.error(failure.body.message ?? t.common.networkError, { id: "wish" });
  }

  return (
    <form method="post" action="/wishlist" className={className} onSubmit={submit}>
      <CsrfField />
      <ReturnToField anchor={anchor} />
      <button
        type="submit"
        name={isWished ? "remove" : "add"}
        value={product.id}
        className={styles.heart}
        aria-label={t.wishlist.heart(product.name)}
        aria-pressed={isWished}
      >
        <Icon name="heart" />
      </button>
    </form>
  );
}
