import type { ReactNode } from "react";
import { useNavigation } from "react-router";
import type { RatableProduct } from "#contract/ratings.ts";
import { MAX_COMMENT_LENGTH } from "#domain/store/limits.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import { TextArea } from "#web/ui/forms/fields.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { Notice } from "#web/ui/notice.tsx";
import { ProductPicture } from "../../parts/cards/product-picture.tsx";
import styles from "./ratings.module.css";
import { StarChoice } from "./star-choice.tsx";

interface Props {
  item: RatableProduct;
  /** The action's last answer, if it was to this form. */
  result: FormResult | undefined;
}

export function RatingForm({ item: { product, stars, comment }, result }: Props): ReactNode {
  const t = useTexts();
  const isSending = useNavigation().formData?.get("product_id") === String(product.id);
  return (
    <CheckedForm
      id={`rate-${product.id}`}
      className={`panel ${styles.form}`}
      aria-label={product.name}
      result={result}
      defaults={{ stars: String(stars), comment: comment ?? "" }}
      preventScrollReset
      replace
    >
      <input type="hidden" name="product_id" value={product.id} />
      <div className={styles.product}>
        <ProductPicture product={product} sizes="56px" maxWidth={160} />
        <h2>{product.name}</h2>
      </div>
      <StarChoice label={t.ratings.yourStars} />
      <TextArea name="comment" label={t.ratings.comment} required={false} maxLength={MAX_COMMENT_LENGTH} />
      <FormFailure />
      {result && !result.failure && !isSending && (
        <Notice tone="success" autoFocus>
          {t.ratings.saved}
        </Notice>
      )}
      <button type="submit" className={stars ? button.secondary : button.primary}>
        {stars ? t.ratings.change : t.ratings.send}
      </button>
    </CheckedForm>
  );
}
