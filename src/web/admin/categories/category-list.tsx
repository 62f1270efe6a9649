import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { AdminCategory, CategoryInput } from "#contract/admin/categories.ts";
import { unlessGone } from "#web/api/client.ts";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { adminAction, orMerge, reloadAfterConflict, saying } from "../ui/admin-action.ts";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import type { FieldReader } from "../ui/field-reader.ts";
import { ScreenHead } from "../ui/screen-head.tsx";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { getCategories } from "./api.ts";
import { CategoryFields, CategoryRow, categoryValues } from "./category-row.tsx";
import { useNameFilter } from "./name-filter.tsx";
import { useCategoryTexts } from "./texts.ts";

const PATH = "/admin/categories";
const API = `/api${PATH}`;

const categoryApi = (id: string): string => `${API}/${encodeURIComponent(id)}`;

function readCategory(fields: FieldReader): CategoryInput {
  const parent_id = Number(fields.text("parent_id")) || null;
  const gather_ids = fields.filledUnder("gather_ids").map(Number);
  return { name: fields.merchantText("name"), parent_id, gather_ids };
}

const load = adminLoader(async (api) => (await getCategories(api)).data);

const act = adminAction({
  async create({ api, fields }) {
    await api.send("POST", API, readCategory(fields));
    return saying("saved", PATH);
  },
  async rename({ api, recordId, fields, values }) {
    const edit = { ...readCategory(fields), version: fields.text("version") };
    await orMerge(api.send("PUT", categoryApi(recordId), edit), values, categoryValues);
    return saying("saved", PATH);
  },
  async move({ api, recordId, fields }) {
    await api.send("PUT", `${categoryApi(recordId)}/position`, {
      before_id: fields.text("before_id") || null,
    });
    return saying("saved", PATH);
  },
  async delete({ api, recordId }) {
    await api.send("DELETE", categoryApi(recordId)).catch(unlessGone);
    return saying("deleted", PATH);
  },
});

export {
  act as action,
  act as clientAction,
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
};

export default function CategoryList(): ReactNode {
  const c = useCategoryTexts();
  const { save } = useAdminTexts().form;
  const categories = useLoaderData<AdminCategory[]>();
  const { box, shows } = useNameFilter(categories);
  return (
    <>
      <ScreenHead title={c.title}>
        <TaskLink task="create" look="primary">
          {c.add}
        </TaskLink>
      </ScreenHead>
      {categories.length > 0 ? (
        <>
          <p className="muted">{c.intro}</p>
          {box}
          <ol className={ui.rows}>
            {categories
              .filter(({ id }) => shows(id))
              .map((category) => (
                <CategoryRow key={category.id} category={category} all={categories} />
              ))}
          </ol>
        </>
      ) : (
        <EmptyState icon="grid" title={c.emptyTitle} text={c.empty} />
      )}
      <TaskDialog task="create" title={c.add} submitLabel={save}>
        <CategoryFields all={categories} />
      </TaskDialog>
    </>
  );
}
