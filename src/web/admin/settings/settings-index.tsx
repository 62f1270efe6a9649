import type { ReactNode } from "react";
import { useAdminTexts } from "../texts/admin-texts.ts";
import type { AdminIconName } from "../ui/admin-icon.tsx";
import ui from "../ui/admin-ui.module.css";
import { LinkRow } from "../ui/row-parts.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import { loadSettings, SETTINGS_PATH } from "./api.ts";
import { type SettingsPart, useSettingsTexts } from "./texts.ts";

const PARTS: [SettingsPart, AdminIconName][] = [
  ["store", "store"],
  ["mail", "mail"],
  ["telegram", "chat"],
  ["staff", "tag"],
  ["claims", "clock"],
  ["look", "sliders"],
  ["banners", "camera"],
  ["social", "chat"],
  ["pages", "list"],
  ["synonyms", "search"],
  ["searches", "search"],
  ["subscribers", "mail"],
  ["ratings", "star"],
  ["backups", "shield"],
];

// The index shows no setting, but the call turns away whoever is not an owner.

export { loadSettings as loader, loadSettings as clientLoader };

export default function SettingsIndex(): ReactNode {
  const { parts } = useSettingsTexts();
  return (
    <>
      <ScreenHead title={useAdminTexts().sections.settings} />
      <ul className={ui.rows}>
        {PARTS.map(([part, icon]) => (
          <LinkRow key={part} to={`${SETTINGS_PATH}/${part}`} icon={icon} {...parts[part]} />
        ))}
      </ul>
    </>
  );
}
