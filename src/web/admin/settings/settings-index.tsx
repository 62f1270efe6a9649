import type { ReactNode } from "react";
import { useOfficeTexts } from "../texts/office-texts.ts";
import type { OfficeIconName } from "../ui/office-icon.tsx";
import ui from "../ui/office-ui.module.css";
import { LinkRow } from "../ui/row-parts.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import { loadSettings, SETTINGS_PATH } from "./api.ts";
import { type SettingsPart, useSettingsTexts } from "./texts.ts";

const PARTS: [SettingsPart, OfficeIconName][] = [
  ["store", "store"],
  ["mail", "mail"],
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

// It shows none of them, but the call turns away whoever is not an owner.
export const loader: typeof loadSettings = loadSettings;
export const clientLoader: typeof loadSettings = loadSettings;

export default function SettingsIndex(): ReactNode {
  const { parts } = useSettingsTexts();
  return (
    <>
      <ScreenHead title={useOfficeTexts().sections.settings} />
      <ul className={ui.rows}>
        {PARTS.map(([part, icon]) => (
          <LinkRow key={part} to={`${SETTINGS_PATH}/${part}`} icon={icon} {...parts[part]} />
        ))}
      </ul>
    </>
  );
}
