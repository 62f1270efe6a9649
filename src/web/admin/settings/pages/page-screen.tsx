import type { ReactNode } from "react";
import { type Params, useLoaderData } from "react-router";
import type { EditablePage } from "#contract/admin/pages.ts";
import { MAX_PAGE_LENGTH } from "#domain/store/settings-limits.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { TextArea } from "#web/ui/forms/fields.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { Notice } from "#web/ui/notice.tsx";
import { adminAction, orMerge, reloadAfterConflict, type Submission, saying } from "../../ui/admin-action.ts";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import { adminLoader } from "../../ui/admin-loader.ts";
import { Chips } from "../../ui/chips.tsx";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { SETTINGS_PATH } from "../api.ts";
import { useSettingsTexts } from "../texts.ts";
import { usePageTexts } from "./texts.ts";

const pagePath = ({ slug = "", language = "" }: Params): string =>
  `/pages/${encodeURIComponent(slug)}/${encodeURIComponent(language)}`;

const toValues = ({ text }: EditablePage): FormValues => ({ text });

const load = adminLoader(
  async (api, { params }) => (await api.get<{ data: EditablePage }>(`/api/admin${pagePath(params)}`)).data,
);

async function save({ api, params, values }: Submission, text: string | null): Promise<string> {
  await api.send("PUT", `/api/admin${pagePath(params)}`, { text, version: values.version });
  return saying("saved", SETTINGS_PATH + pagePath(params));
}

const act = adminAction({
  save: (submission) =>
    orMerge(save(submission, submission.fields.text("text")), submission.values, toValues),
  restore: (submission) => orMerge(save(submission, null), submission.values, () => ({})),
});

export {
  act as action,
  act as clientAction,
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
};

export default function PageScreen(): ReactNode {
  const o = usePageTexts();
  const { parts } = useSettingsTexts();
  const page = useLoaderData<EditablePage>();
  const { slug, version, is_edited } = page;
  const chips = Object.entries({ es: o.spanish, en: o.english }).map(([language, text]) => ({
    to: SETTINGS_PATH + pagePath({ slug, language }),
    text,
    isCurrent: language === page.language,
  }));
  return (
    <>
      <ScreenHead
        title={useTexts().pages[slug]}
        back={{ to: `${SETTINGS_PATH}/pages`, label: parts.pages.title }}
      >
        <a className={button.secondary} href={`/${slug}`}>
          {o.view}
        </a>
      </ScreenHead>
      <Chips label={o.languages} chips={chips} />
      {page.language === "en" && !is_edited && <Notice tone="info">{o.noEnglish}</Notice>}
      <AdminForm intent="save" className="panel stack" values={toValues(page)} version={version}>
        {o.format.map((line) => (
          <p key={line} className="muted">
            {line}
          </p>
        ))}
        <TextArea name="text" label={o.text} hint={o.limit(MAX_PAGE_LENGTH)} rows={18} lang={page.language} />
        <SaveButton />
      </AdminForm>
      {is_edited && (
        <div>
          <TaskLink task="restore" look="quiet">
            {o.restore}
          </TaskLink>
          <TaskDialog task="restore" title={o.restore} isQuestion version={version}>
            <p>{o.restoreQuestion}</p>
          </TaskDialog>
        </div>
      )}
    </>
  );
}
