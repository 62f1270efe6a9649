import type { ReactNode } from "react";
import { useLoaderData, useLocation } from "react-router";
import type { Subscriber } from "#contract/admin/subscribers.ts";
import type { Page } from "#contract/envelopes.ts";
import { unlessGone } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { adminAction, saying } from "../ui/admin-action.ts";
import { AdminIcon } from "../ui/admin-icon.tsx";
import ui from "../ui/admin-ui.module.css";
import { Pages } from "../ui/list-parts.tsx";
import { RemoveTask } from "../ui/row-parts.tsx";
import { loaderOf, SETTINGS_PATH } from "./api.ts";
import { backTo, NoMatch, readFilters, SearchBox, StateChips } from "./list-filters.tsx";
import { useListTexts } from "./list-texts.ts";
import { PartHead } from "./part-head.tsx";

const API = "/api/admin/subscribers";
const STATES = ["confirmed", "pending"];

const load = loaderOf<Page<Subscriber>>(API, (query) => readFilters(query, STATES));

const act = adminAction({
  async remove({ api, recordId, fields }) {
    await api.send("DELETE", `${API}/${encodeURIComponent(recordId)}`).catch(unlessGone);
    return saying("deleted", backTo(`${SETTINGS_PATH}/subscribers`, fields.text("return_to"), STATES));
  },
});

export { act as action, act as clientAction, load as loader, load as clientLoader };

export default function SubscribersScreen(): ReactNode {
  const o = useListTexts().subscribers;
  const page = useLoaderData<Page<Subscriber>>();
  const filters = readFilters(useLocation().search, STATES);
  if (page.total === 0 && !filters.search && !filters.state) {
    return (
      <>
        <PartHead part="subscribers" />
        <EmptyState icon="mail" title={o.emptyTitle} text={o.empty} />
      </>
    );
  }
  return (
    <>
      <PartHead part="subscribers">
        <a className={button.secondary} href={`${API}/export`} download>
          <AdminIcon name="download" />
          {o.export}
        </a>
      </PartHead>
      <p className="muted">{o.exportHelp}</p>
      <StateChips names={o.states} filters={filters} />
      <SearchBox label={o.search} filters={filters} />
      <p className="muted" role="status">
        {o.count(page.total)}
      </p>
      {page.data.length === 0 ? (
        <NoMatch />
      ) : (
        <ul className={ui.rows}>
          {page.data.map(({ id, email, state, since }) => (
            <li key={id} className={ui.row}>
              <div className={ui.about}>
                <b>{email}</b>
                <span className="muted">
                  <HavanaTime instant={since} />{" "}
                  {state === "pending" && <span className={ui.warning}>{o.pending}</span>}
                </span>
              </div>
              <RemoveTask recordId={id} name={email} question={o.remove} />
            </li>
          ))}
        </ul>
      )}
      <Pages page={page} filters={filters} />
    </>
  );
}
