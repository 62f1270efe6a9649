import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { MissedSearch } from "#contract/admin/missed-searches.ts";
import { unlessGone } from "#web/api/client.ts";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { adminAction, saying } from "../ui/admin-action.ts";
import ui from "../ui/admin-ui.module.css";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { loaderOf, SETTINGS_PATH } from "./api.ts";
import { useListTexts } from "./list-texts.ts";
import { PartHead } from "./part-head.tsx";

const PATH = `${SETTINGS_PATH}/searches`;
const API = "/api/admin/missed-searches";

const load = loaderOf<MissedSearch[]>(API);

const act = adminAction({
  async synonym({ api, fields }) {
    const words = [fields.text("searched"), fields.text("words")].filter((word) => word.trim());
    await api.send("POST", "/api/admin/synonyms", { words });
    return saying("saved", PATH);
  },
  async dismiss({ api, recordId }) {
    await api.send("DELETE", `${API}/${encodeURIComponent(recordId)}`).catch(unlessGone);
    return saying("deleted", PATH);
  },
});

export { act as action, act as clientAction, load as loader, load as clientLoader };

function Row({ id, text, count, last_searched_at }: MissedSearch): ReactNode {
  const o = useListTexts().searches;
  return (
    <li className={ui.item}>
      <div className={ui.about}>
        <b>{text}</b>{" "}
        <span className="muted">
          {o.count(count)} <HavanaTime instant={last_searched_at} />
        </span>
      </div>
      <TaskLink task="synonym" recordId={id} look="secondary" label={`${o.addSynonym}: ${text}`}>
        {o.addSynonym}
      </TaskLink>
      <TaskLink task="dismiss" recordId={id} look="secondary" label={`${o.dismiss}: ${text}`}>
        {o.dismiss}
      </TaskLink>
      <TaskDialog task="dismiss" recordId={id} title={o.dismiss} isQuestion>
        <p>{o.dismissQuestion(text)}</p>
      </TaskDialog>
      <TaskDialog task="synonym" recordId={id} title={o.addSynonym} submitLabel={o.save}>
        <input type="hidden" name="searched" value={text} />
        <TextField name="words" label={o.question(text)} hint={o.hint} autoCapitalize="none" />
      </TaskDialog>
    </li>
  );
}

export default function MissedSearchesScreen(): ReactNode {
  const o = useListTexts().searches;
  const searches = useLoaderData<MissedSearch[]>();
  return (
    <>
      <PartHead part="searches" />
      {searches.length === 0 ? (
        <EmptyState icon="search" title={o.emptyTitle} text={o.empty} />
      ) : (
        <>
          <p className="muted">{o.help}</p>
          <ul className={ui.rows}>
            {searches.map((search) => (
              <Row key={search.id} {...search} />
            ))}
          </ul>
        </>
      )}
    </>
  );
}
