import type { ReactNode } from "react";
import { type ShouldRevalidateFunctionArgs, useLoaderData, useLocation } from "react-router";
import type { SynonymGroup } from "#contract/admin/synonyms.ts";
import { pageFigures, pageWindow } from "#domain/lists/paging.ts";
import { MAX_SYNONYMS_IN_GROUP } from "#domain/store/settings-limits.ts";
import { fold } from "#domain/text/text.ts";
import { unlessGone, withQuery } from "#web/api/client.ts";
import { TextArea } from "#web/ui/forms/fields.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { adminAction, orMerge, reloadAfterConflict, saying } from "../ui/admin-action.ts";
import ui from "../ui/admin-ui.module.css";
import type { FieldReader } from "../ui/field-reader.ts";
import { Pages } from "../ui/list-parts.tsx";
import { EditLink, RemoveTask } from "../ui/row-parts.tsx";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { loaderOf, SETTINGS_PATH } from "./api.ts";
import { backTo, NoMatch, readFilters, SearchBox } from "./list-filters.tsx";
import { useListTexts } from "./list-texts.ts";
import { PartHead } from "./part-head.tsx";

const PATH = `${SETTINGS_PATH}/synonyms`;
const PAGE_SIZE = 50;
const API = "/api/admin/synonyms";

const groupPath = (fields: FieldReader): string => `${API}/${encodeURIComponent(fields.text("record_id"))}`;
const toValues = ({ words }: SynonymGroup): FormValues => ({ words: words.join(", ") });
const readWords = (fields: FieldReader): string[] =>
  fields
    .text("words")
    .split(/[,;=\n]/)
    .filter((word) => word.trim());

const load = loaderOf<SynonymGroup[]>(API);

/** The whole list is here already, so a search needs no call. */
export function shouldRevalidate(args: ShouldRevalidateFunctionArgs): boolean {
  return args.formMethod !== "GET" && reloadAfterConflict(args);
}

const act = adminAction({
  async add({ api, fields }) {
    await api.send("POST", API, { words: readWords(fields) });
    return saying("saved", PATH);
  },
  async edit({ api, fields, values }) {
    await orMerge(
      api.send("PUT", groupPath(fields), { words: readWords(fields), version: values.version }),
      values,
      toValues,
    );
    return saying("saved", backTo(PATH, fields.text("return_to")));
  },
  async remove({ api, fields }) {
    await api
      .send("DELETE", withQuery(groupPath(fields), { version: fields.text("version") }))
      .catch(unlessGone);
    return saying("deleted", backTo(PATH, fields.text("return_to")));
  },
});

export { act as action, act as clientAction, load as loader, load as clientLoader };

function GroupDialog({ group }: { group?: SynonymGroup }): ReactNode {
  const o = useListTexts().synonyms;
  const task = group ? "edit" : "add";
  return (
    <TaskDialog
      task={task}
      recordId={group?.key}
      title={o[task]}
      submitLabel={o.save}
      values={group && toValues(group)}
      version={group?.version}
    >
      <TextArea
        name="words"
        label={o.words}
        hint={o.wordsHint(MAX_SYNONYMS_IN_GROUP)}
        autoCapitalize="none"
      />
    </TaskDialog>
  );
}

export default function SynonymsScreen(): ReactNode {
  const o = useListTexts().synonyms;
  const { search } = useLocation();
  const filters = readFilters(search);
  const all = useLoaderData<SynonymGroup[]>();
  const found = all.filter(({ words }) => fold(words.join(" ")).includes(fold(filters.search ?? "")));
  const lastPage = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  const window = pageWindow({ page: Math.min(Number(filters.page ?? 1), lastPage) }, PAGE_SIZE);
  const onPage = found.slice(window.offset, window.offset + window.limit);
  // Someone else's change can push a group off this page while its dialog is open.
  const open = all.filter(({ key }) => key === new URLSearchParams(search).get("of"));
  const groups = [...new Set([...onPage, ...open])];
  return (
    <>
      <PartHead part="synonyms">
        <TaskLink task="add" look="primary">
          {o.add}
        </TaskLink>
      </PartHead>
      <GroupDialog />
      <p className="muted">{o.help}</p>
      <SearchBox label={o.search} filters={filters} />
      {groups.length === 0 ? (
        <NoMatch />
      ) : (
        <ul className={ui.rows}>
          {groups.map((group) => {
            const name = group.words.join(", ");
            return (
              <li key={group.key} className={ui.row}>
                <div className={ui.about}>
                  <b>{name}</b> {!group.is_built_in && <span className="muted">{o.own}</span>}
                </div>
                <EditLink recordId={group.key} name={name} />
                <RemoveTask version={group.version} recordId={group.key} name={name} question={o.remove} />
                <GroupDialog group={group} />
              </li>
            );
          })}
        </ul>
      )}
      <Pages page={pageFigures(onPage.length, found.length, window)} filters={filters} />
    </>
  );
}
