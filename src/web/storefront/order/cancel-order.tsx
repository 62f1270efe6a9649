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
  isPossible: boolean;
  result: FormResult | undefined;
}

/** The link, and the question that it opens. A refusal stays on show after cancelling has become impossible. */
export function CancelOrder({ isPossible, result }: Props): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const isAsking = useSearchParams()[0].has("cancel") && (isPossible || result);
  const isSending = useNavigation().formMethod === "POST";
  return (
    <>
      {isPossible && (
        <Link className={button.quiet} to="?cancel" {...IN_PLACE}>
          {t.order.cancel}
        </Link>
      )}
      {isAsking && (
        <Dialog title={t.order.cancel} closePath={pathname} onClose={() => navigate(pathname, IN_PLACE)}>
          <CheckedForm id="cancel" className="stack" result={result} replace>
            <input type="hidden" name="intent" value="cancel" />
            <p>{t.order.cancelQuestion}</p>
            <FormFailure />
            <Link className={button.primary} to={pathname} {...IN_PLACE}>
              {t.order.keep}
            </Link>
            <button type="submit" className={button.secondary} disabled={isSending}>
              {t.order.cancel}
            </button>
          </CheckedForm>
        </Dialog>
      )}
    </>
  );
}
