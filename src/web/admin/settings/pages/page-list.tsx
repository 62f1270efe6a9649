import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { PageSummary } from "#contract/admin/pages.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Notice } from "#web/ui/notice.tsx";
import ui from "../../ui/admin-ui.module.css";
import { LinkRow } from "../../ui/row-parts.tsx";
import { loaderOf, SETTINGS_PATH } from "../api.ts";
import { PartHead } from "../part-head.tsx";
import { usePageTexts } from "./texts.ts";

const load = loaderOf<PageSummary[]>("/api/admin/pages");

export { load as loader, load as clientLoader };

export default function PageList(): ReactNode {
  const t = useTexts();
  const o = usePageTexts();
  const stateOf = ([first, second]: string[]): string =>
    second ? o.edited : !first ? o.builtIn : first === "es" ? o.editedInSpanish : o.editedInEnglish;
  return (
    <>
      <PartHead part="pages" />
      <Notice tone="info">{o.promises}</Notice>
      <ul className={ui.rows}>
        {useLoaderData<PageSummary[]>().map(({ slug, edited_languages }) => (
          <LinkRow
            key={slug}
            to={`${SETTINGS_PATH}/pages/${slug}/es`}
            icon="pencil"
            title={t.pages[slug]}
            text={stateOf(edited_languages)}
          />
        ))}
      </ul>
    </>
  );
}
