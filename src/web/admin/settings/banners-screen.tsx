import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { AdminBanner, AdminSettings } from "#contract/admin/settings.ts";
import { pictureUrl } from "#domain/catalog/pictures.ts";
import {
  MAX_BANNER_TEXT_LENGTH,
  MAX_BANNER_TITLE_LENGTH,
  MAX_BANNERS,
} from "#domain/store/settings-limits.ts";
import { inLanguage } from "#domain/text/language.ts";
import { unlessGone, withQuery } from "#web/api/client.ts";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { Picture } from "#web/ui/picture.tsx";
import { PicturesField } from "../pictures/pictures-field.tsx";
import { useLanguage } from "../texts/admin-texts.ts";
import { adminAction, orMerge, reloadAfterConflict, saying } from "../ui/admin-action.ts";
import { TwoLanguageFields } from "../ui/admin-fields.tsx";
import ui from "../ui/admin-ui.module.css";
import { type FieldReader, textValues } from "../ui/field-reader.ts";
import { EditLink, MoveButtons, RemoveTask } from "../ui/row-parts.tsx";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { loadSettings, SETTINGS_PATH } from "./api.ts";
import { PartHead } from "./part-head.tsx";
import styles from "./settings.module.css";
import { useSettingsTexts } from "./texts.ts";

const PATH = `${SETTINGS_PATH}/banners`;
const API = `/api${PATH}`;

const bannerApi = (id: string): string => `${API}/${encodeURIComponent(id)}`;

function toValues({ picture, title, text, link }: AdminBanner): FormValues {
  return { picture, ...textValues("title", title), ...textValues("text", text), link };
}

function readBanner(fields: FieldReader): object {
  return {
    picture: fields.text("picture"),
    title: fields.merchantText("title"),
    text: fields.merchantText("text"),
    link: fields.text("link"),
    version: fields.text("version"),
  };
}

const act = adminAction({
  async add({ api, fields }) {
    await api.send("POST", API, readBanner(fields));
    return saying("saved", PATH);
  },
  async edit({ api, recordId, fields, values }) {
    await orMerge(api.send("PUT", bannerApi(recordId), readBanner(fields)), values, toValues);
    return saying("saved", PATH);
  },
  async move({ api, recordId, fields }) {
    await api.send("PATCH", bannerApi(recordId), { place: fields.text("place") });
    return PATH;
  },
  async remove({ api, recordId, fields }) {
    await api
      .send("DELETE", withQuery(bannerApi(recordId), { version: fields.text("version") }))
      .catch(unlessGone);
    return saying("deleted", PATH);
  },
});

export {
  act as action,
  act as clientAction,
  loadSettings as loader,
  loadSettings as clientLoader,
  reloadAfterConflict as shouldRevalidate,
};

function BannerDialog({ banner }: { banner?: AdminBanner }): ReactNode {
  const o = useSettingsTexts().banners;
  const task = banner ? "edit" : "add";
  return (
    <TaskDialog
      task={task}
      recordId={banner?.id}
      title={o[task]}
      submitLabel={o.save}
      values={banner ? toValues(banner) : { link: "/shop" }}
      version={banner?.version}
    >
      <PicturesField name="picture" label={o.picture} />
      <TwoLanguageFields name="title" label={o.title} maxLength={MAX_BANNER_TITLE_LENGTH} />
      <TwoLanguageFields name="text" label={o.text} maxLength={MAX_BANNER_TEXT_LENGTH} rows={2} />
      <TextField name="link" label={o.link} hint={o.linkHint} inputMode="url" autoCapitalize="none" />
    </TaskDialog>
  );
}

export default function BannersScreen(): ReactNode {
  const o = useSettingsTexts().banners;
  const language = useLanguage();
  const { banners } = useLoaderData<AdminSettings>();
  return (
    <>
      <PartHead part="banners">
        {banners.length < MAX_BANNERS && (
          <TaskLink task="add" look="primary">
            {o.add}
          </TaskLink>
        )}
      </PartHead>
      <BannerDialog />
      {banners.length === 0 ? (
        <EmptyState icon="tag" title={o.emptyTitle} text={o.empty} />
      ) : (
        <>
          <p className="muted">{o.limit(MAX_BANNERS)}</p>
          <ul className={ui.rows}>
            {banners.map((banner, place) => {
              const name = inLanguage(banner.title, language);
              return (
                <li key={banner.id} className={ui.item}>
                  <div className={ui.about}>
                    <b>{name}</b> <span className="muted">{inLanguage(banner.text, language)}</span>
                  </div>
                  <Picture
                    src={pictureUrl(banner.picture)}
                    sizes="72px"
                    maxWidth={160}
                    className={styles.thumbnail}
                  />
                  <EditLink recordId={banner.id} name={name} />
                  <RemoveTask version={banner.version} recordId={banner.id} name={name} question={o.remove} />
                  <MoveButtons recordId={banner.id} name={name} place={place} count={banners.length} />
                  <BannerDialog banner={banner} />
                </li>
              );
            })}
          </ul>
        </>
      )}
    </>
  );
}
