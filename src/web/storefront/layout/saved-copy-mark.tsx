import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { Notice } from "#web/ui/notice.tsx";
import { ageOf } from "../state/saved-copies/age.ts";
import { useSavedCopies } from "./use-saved-copies.ts";

export function SavedCopyMark(): ReactNode {
  const { offline, common } = useTexts();
  const savedAt = useSavedCopies();
  if (!savedAt) return null;
  return (
    <Notice tone="info">
      <b>{offline.savedCopy(ageOf(savedAt, common.locale) ?? offline.justNow)}</b> {offline.mayHaveChanged}
    </Notice>
  );
}
