import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";

export function hasSessionEnded(result: FormResult | undefined): boolean {
  return result?.failure?.status === 401;
}

export function SessionEnded(): ReactNode {
  const t = useTexts().checkout;
  return (
    <Notice tone="error" autoFocus>
      {t.sessionEnded} <Link to="/login?return_to=/checkout">{t.logInAgain}</Link>
    </Notice>
  );
}
