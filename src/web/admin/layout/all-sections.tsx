import type { ReactNode } from "react";
import { useOfficeTexts } from "../texts/office-texts.ts";
import ui from "../ui/office-ui.module.css";
import { LinkRow } from "../ui/row-parts.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import { AccountLinks } from "./account-links.tsx";
import { useOffice } from "./office-data.ts";
import { SECTIONS, SECTIONS_IN_BAR } from "./sections.ts";

/** What does not fit in a phone's bar. */
export default function AllSections(): ReactNode {
  const o = useOfficeTexts();
  const { user } = useOffice();
  const sections = SECTIONS[user.role].slice(SECTIONS_IN_BAR);
  return (
    <>
      <ScreenHead title={o.more} />
      {sections.length > 0 && (
        <ul className={ui.rows}>
          {sections.map(({ name, path, icon }) => (
            <LinkRow key={name} to={path} icon={icon} title={o.sections[name]} />
          ))}
        </ul>
      )}
      <div className={`panel ${ui.head}`}>
        <AccountLinks />
      </div>
    </>
  );
}
