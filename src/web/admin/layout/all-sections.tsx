import type { ReactNode } from "react";
import { useAdminTexts } from "../texts/admin-texts.ts";
import ui from "../ui/admin-ui.module.css";
import { LinkRow } from "../ui/row-parts.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import { AccountLinks } from "./account-links.tsx";
import { InstallButton } from "./installing.tsx";
import { SECTIONS_IN_BAR, useSections } from "./sections.ts";

/** What does not fit in a phone's bar. */
export default function AllSections(): ReactNode {
  const o = useAdminTexts();
  const sections = useSections().slice(SECTIONS_IN_BAR);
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
      <InstallButton withHint />
      <div className={`panel ${ui.head}`}>
        <AccountLinks />
      </div>
    </>
  );
}
