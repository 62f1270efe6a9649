import type { ReactNode } from "react";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { ScreenHead } from "../ui/screen-head.tsx";
import { SETTINGS_PATH } from "./api.ts";
import { type SettingsPart, useSettingsTexts } from "./texts.ts";

export function PartHead({ part, children }: { part: SettingsPart; children?: ReactNode }): ReactNode {
  const back = { to: SETTINGS_PATH, label: useAdminTexts().sections.settings };
  return (
    <ScreenHead title={useSettingsTexts().parts[part].title} back={back}>
      {children}
    </ScreenHead>
  );
}
