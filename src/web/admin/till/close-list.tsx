import type { ReactNode } from "react";
import { Form, useLoaderData } from "react-router";
import type { TillClose } from "#contract/admin/till.ts";
import type { Page } from "#contract/envelopes.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { useAdmin } from "../ui/admin-data.ts";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { Pages, readPage, SearchButton } from "../ui/list-parts.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import { getCloses, tillPath } from "./api.ts";
import { useTillTexts } from "./texts.ts";
import { Difference, showDay } from "./wording.tsx";

const load = adminLoader(async (api, { query }) => ({
  page: (await getCloses(api, readPage(query))).data,
  today: havanaDay(new Date()),
}));

export { load as loader, load as clientLoader };

export default function CloseList(): ReactNode {
  const o = useTillTexts();
  const { page, today } = useLoaderData<{ page: Page<TillClose>; today: string }>();
  const { user } = useAdmin();
  return (
    <>
      <ScreenHead title={o.history} back={{ to: tillPath(), label: o.title }} />
      {user.role === "owner" && (
        <Form className={ui.search} action={tillPath()}>
          <TextField name="day" type="date" label={o.day} min="2000-01-01" max={today} />
          <SearchButton />
        </Form>
      )}
      {page.data.length === 0 ? (
        <EmptyState icon="list" title={o.noCloses} text={o.noClosesText} />
      ) : (
        <ul className={ui.rows}>
          {page.data.map(({ id, day, closed_by, closed_at, counts, note }) => {
            const off = counts.filter(({ difference }) => difference !== 0);
            return (
              <li key={id}>
                <Link className={ui.row} to={tillPath(day)}>
                  <span className={ui.about}>
                    <b>{showDay(day)}</b>
                    {(off.length > 0 ? off : counts.slice(0, 1)).map(({ currency, difference }) => (
                      <Difference key={currency} amount={difference} currency={currency} />
                    ))}
                    <span className="muted">
                      {closed_by.name} · <HavanaTime instant={closed_at} />
                    </span>
                    {note && <span className="muted">{note}</span>}
                  </span>
                  <Icon name="right" size={16} />
                </Link>
              </li>
            );
          })}
        </ul>
      )}
      <Pages page={page} filters={{}} />
    </>
  );
}
