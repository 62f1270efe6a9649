import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useLoaderData } from "react-router";
import type { AdminCategory } from "#contract/admin/categories.ts";
import { apiContext } from "#web/api/client.ts";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { inOffice } from "../layout/in-office.ts";
import { useOfficeTexts } from "../texts/office-texts.ts";
import {
  type OfficeAction,
  officeAction,
  orMerge,
  reloadAfterConflict,
  saying,
} from "../ui/office-action.ts";
import ui from "../ui/office-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { createCategory, deleteCategory, getCategories, moveCategory, renameCategory } from "./api.ts";
import { CategoryRow, categoryValues, NameFields } from "./category-row.tsx";
import { useCategoryTexts } from "./texts.ts";

const PATH = "/admin/categories";

async function load({ request, context }: LoaderFunctionArgs): Promise<AdminCategory[]> {
  return (await inOffice(getCategories(context.get(apiContext)), request)).data;
}

export const loader: typeof load = load;
export const clientLoader: typeof load = load;

const act = officeAction({
  async create({ api, fields }) {
    await createCategory(api, fields.merchantText("name"));
    return saying("saved", PATH);
  },
  async rename({ api, fields, values }) {
    const call = renameCategory(
      api,
      fields.text("record_id"),
      fields.merchantText("name"),
      fields.text("version"),
    );
    await orMerge(call, values, categoryValues);
    return saying("saved", PATH);
  },
  async move({ api, fields }) {
    await moveCategory(api, fields.text("record_id"), fields.text("before_id") || null);
    return saying("saved", PATH);
  },
  async delete({ api, fields }) {
    await deleteCategory(api, fields.text("record_id"));
    return saying("deleted", PATH);
  },
});

export const action: OfficeAction = act;
export const clientAction: OfficeAction = act;
export const shouldRevalidate: typeof reloadAfterConflict = reloadAfterConflict;

export default function CategoryList(): ReactNode {
  const c = useCategoryTexts();
  const { save } = useOfficeTexts().form;
  const categories = useLoaderData<AdminCategory[]>();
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
          <ol className={ui.rows}>
            {categories.map((category) => (
              <CategoryRow key={category.id} category={category} all={categories} />
            ))}
          </ol>
        </>
      ) : (
        <EmptyState icon="grid" title={c.emptyTitle} text={c.empty} />
      )}
      <TaskDialog task="create" title={c.add} submitLabel={save}>
        <NameFields />
      </TaskDialog>
    </>
  );
}
