import type { ReactNode } from "react";
import { Form, useLoaderData, useSearchParams } from "react-router";
import type { LogReply } from "#contract/admin/log.ts";
import { CHANGE_AREAS } from "#domain/store/change-areas.ts";
import { withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { OptionsField } from "../ui/admin-fields.tsx";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { Pages, SearchButton } from "../ui/list-parts.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import { ChangeRow, sectionOf } from "./change-row.tsx";
import styles from "./log.module.css";
import { useLogTexts } from "./texts.ts";

const PATH = "/admin/log";

type Filters = Partial<Record<"area" | "person_id" | "record_id" | "page", string>>;

/** A value that makes no sense counts as none. */
function readFilters(params: URLSearchParams): Filters {
  const number = (name: string): string | undefined => /^[1-9]\d{0,8}$/.exec(params.get(name) ?? "")?.[0];
  return {
    area: CHANGE_AREAS.find((area) => area === params.get("area")),
    person_id: number("person_id"),
    record_id: number("record_id"),
    page: number("page"),
  };
}

const load = adminLoader((api, { query }): Promise<LogReply> => {
  const filters = readFilters(query);
  return api.get<LogReply>("/api/admin/log", filters);
});

export { load as loader, load as clientLoader };

export default function Log(): ReactNode {
  const o = useLogTexts();
  const { sections } = useAdminTexts();
  const { data: page, people } = useLoaderData<LogReply>();
  const filters = readFilters(useSearchParams()[0]);
  const areas = CHANGE_AREAS.map((area) => [area, sections[sectionOf(area)]] as const);
  const names = people.map(({ id, name, email }) => [id, email ? `${name} (${email})` : name] as const);
  return (
    <>
      <ScreenHead title={sections.log} />
      {/* The key makes the fields follow the address on Back. */}
      <Form key={withQuery("", filters)} className={styles.filters} action={PATH}>
        <OptionsField
          name="area"
          label={o.area}
          required={false}
          defaultValue={filters.area}
          options={[["", o.anyArea], ...areas]}
        />
        <OptionsField
          name="person_id"
          label={o.person}
          required={false}
          defaultValue={filters.person_id}
          options={[["", o.anyPerson], ...names]}
        />
        <SearchButton />
      </Form>
      <div className={ui.actions}>
        <p className="muted" role="status">
          {o.count(page.total)}. {filters.record_id && o.oneRecord}
        </p>
        {Object.values(filters).some(Boolean) && (
          <Link className={button.quiet} to={PATH}>
            {o.all}
          </Link>
        )}
      </div>
      {page.data.length > 0 ? (
        <ul className={ui.rows}>
          {page.data.map((change) => (
            <ChangeRow key={change.id} change={change} />
          ))}
        </ul>
      ) : (
        <EmptyState icon="list" title={o.emptyTitle} text={o.empty} />
      )}
      <Pages page={page} filters={filters} />
    </>
  );
}
