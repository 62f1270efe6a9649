import type { ReactNode } from "react";
import { useLocation, useNavigate, useNavigation, useSearchParams } from "react-router";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Dialog } from "#web/ui/dialog.tsx";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { IN_PLACE } from "#web/ui/in-place.ts";
import { Link } from "#web/ui/link.tsx";

interface Props {
  /** Also its form's intent, and the flag in the address that opens it. */
  deed: "cancel" | "erase";
  isPossible: boolean;
  result: FormResult | undefined;
}

/** A link to what cannot be undone, and the question that it opens. A refusal stays on show once the deed is impossible. */
export function OrderQuestion({ deed, isPossible, result }: Props): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const isAsking = useSearchParams()[0].has(deed) && (isPossible || result);
  const isSending = useNavigation().formMethod === "POST";
  return (
    <>
      {isPossible && (
        <Link className={button.quiet} to={`?${deed}`} {...IN_PLACE}>
          {t.order[deed]}
        </Link>
      )}
      {isAsking && (
        <Dialog title={t.order[deed]} closePath={pathname} onClose={() => navigate(pathname, IN_PLACE)}>
          <CheckedForm id={deed} className="stack" result={result} replace>
            <input type="hidden" name="intent" value={deed} />
            <p>{t.order[`${deed}Question`]}</p>
            <FormFailure />
            <Link className={button.primary} to={pathname} {...IN_PLACE}>
              {t.order.keep}
            </Link>
            <button type="submit" className={button.secondary} disabled={isSending}>
              {t.order[deed]}
            </button>
          </CheckedForm>
        </Dialog>
      )}
    </>
  );
}
