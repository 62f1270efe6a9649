import type { ReactNode } from "react";
import { useNavigation } from "react-router";
import type { OrderClaims } from "#contract/claims.ts";
import { MAX_CLAIM_PICTURES } from "#domain/store/limits.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { Notice } from "#web/ui/notice.tsx";
import { ClaimOutcome } from "../../parts/order/claim-outcome.tsx";
import styles from "./claims.module.css";
import { useClaimTexts } from "./texts.ts";

interface Props {
  claim: OrderClaims["data"][number];
  /** The action's last answer, if it was to this claim's photos. */
  result: FormResult | undefined;
}

function PhotoForm({ claim: { id, pictures }, result }: Props): ReactNode {
  const t = useClaimTexts();
  const isSending = useNavigation().formData?.get("claim") === String(id);
  return (
    <CheckedForm
      id={`photos-${id}`}
      encType="multipart/form-data"
      className="stack"
      draft={false}
      result={result}
      replace
      preventScrollReset
    >
      <input type="hidden" name="intent" value="photos" />
      <input type="hidden" name="claim" value={id} />
      {/* Drawn anew, and so emptied, once a photo has arrived. */}
      <TextField
        key={pictures.length}
        type="file"
        name="picture"
        accept="image/jpeg,image/png,image/webp"
        multiple
        data-photo
        label={t.photos}
        hint={t.photosHint(MAX_CLAIM_PICTURES - pictures.length)}
        defaultValue={undefined}
      />
      <FormFailure />
      <button type="submit" className={button.secondary} disabled={isSending}>
        {isSending ? t.sending : t.sendPhotos}
      </button>
    </CheckedForm>
  );
}

export function ClaimCard({ claim, result }: Props): ReactNode {
  const t = useClaimTexts();
  const { summary, text, pictures } = claim;
  return (
    <section className={`panel stack ${styles.claim}`} aria-label={summary}>
      <div>
        <h2>{summary}</h2>
        {text && <p className="muted">{text}</p>}
      </div>
      <ClaimOutcome claim={claim} />
      {pictures.length > 0 && (
        <div className={styles.photos}>
          {pictures.map((url, place) => (
            <a key={url} href={url} target="_blank" rel="noreferrer" className={button.secondary}>
              {t.photo(place + 1)}
            </a>
          ))}
        </div>
      )}
      {claim.takes_pictures && pictures.length < MAX_CLAIM_PICTURES ? (
        <PhotoForm claim={claim} result={result} />
      ) : (
        result?.failure && <Notice tone="error">{result.failure.message}</Notice>
      )}
    </section>
  );
}
