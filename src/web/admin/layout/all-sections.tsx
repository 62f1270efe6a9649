import type { ReactNode } from "react";
import { Link } from "react-router";
import { Icon } from "#web/ui/icon.tsx";
import { useOfficeTexts } from "../texts/office-texts.ts";
import { OfficeIcon } from "../ui/office-icon.tsx";
import ui from "../ui/office-ui.module.css";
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
            <li key={name}>
              <Link className={ui.row} to={path}>
                <OfficeIcon name={icon} size={22} />
                <b className={ui.grow}>{o.sections[name]}</b>
                <Icon name="right" size={16} />
              </Link>
            </li>
          ))}
        </ul>
      )}
      <div className={`panel ${ui.head}`}>
        <AccountLinks />
      </div>
    </>
  );
}
