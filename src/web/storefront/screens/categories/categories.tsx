import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useLoaderData } from "react-router";
import type { Category } from "#contract/catalog.ts";
import { MAX_FRAME_CATEGORIES } from "#domain/store/limits.ts";
import { apiContext } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { CategoryLink } from "../../parts/categories/category-link.tsx";
import list from "../../parts/categories/category-list.module.css";
import { withSavedCopy } from "../../parts/loaders/with-saved-copy.ts";
import { PageMeta } from "../../parts/page-meta.tsx";

function load({ context }: LoaderFunctionArgs): Promise<{ data: Category[] }> {
  return context.get(apiContext).get("/api/categories/list");
}

export { load as loader };

export const clientLoader: typeof load = withSavedCopy(load);

export default function Categories(): ReactNode {
  const t = useTexts();
  const categories = useLoaderData<typeof load>().data;
  const under = (id?: number): Category[] => categories.filter(({ parent_id }) => parent_id === id);
  const tops = under();
  // In so long a list, a name is found only by its letter.
  if (tops.length > MAX_FRAME_CATEGORIES) tops.sort((a, b) => a.name.localeCompare(b.name, t.common.locale));
  const isFlat = tops.length === categories.length;
  return (
    <>
      <PageMeta title={t.layout.categories} />
      <h1>{t.layout.categories}</h1>
      <ul className={`panel ${list.list} ${list.directory}`} data-flat={isFlat || undefined}>
        <li>
          <CategoryLink>{t.catalog.allProducts}</CategoryLink>
        </li>
        {tops.map((top) => (
          <li key={top.id}>
            <CategoryLink category={top} />
            <ul>
              {under(top.id).map((category) => (
                <li key={category.id}>
                  <CategoryLink category={category} />
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
    </>
  );
}
