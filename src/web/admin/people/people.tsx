import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useActionData, useLoaderData } from "react-router";
import type { TeamMember } from "#contract/admin/people.ts";
import { TEAM_ROLES } from "#domain/store/roles.ts";
import { ROLE_NAMES } from "#domain/store/team.ts";
import { apiContext } from "#web/api/client.ts";
import { inOffice } from "../layout/in-office.ts";
import { useOffice } from "../layout/office-data.ts";
import { useLanguage } from "../texts/office-texts.ts";
import { reloadAfterConflict } from "../ui/office-action.ts";
import ui from "../ui/office-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { TaskLink } from "../ui/task-dialog.tsx";
import { getTeam } from "./api.ts";
import { AddDialog, InvitationDialog, MemberDialogs } from "./member-dialogs.tsx";
import styles from "./people.module.css";
import { managePeople, type PeopleResult } from "./people-action.ts";
import { usePeopleTexts } from "./texts.ts";

async function load({ request, context }: LoaderFunctionArgs): Promise<TeamMember[]> {
  return (await inOffice(getTeam(context.get(apiContext)), request)).data;
}

export const loader: typeof load = load;
export const clientLoader: typeof load = load;
export const action: typeof managePeople = managePeople;
export const clientAction: typeof managePeople = managePeople;
export const shouldRevalidate: typeof reloadAfterConflict = reloadAfterConflict;

function Member({ member: { id, name, email, role, has_password } }: { member: TeamMember }): ReactNode {
  const o = usePeopleTexts();
  const language = useLanguage();
  const isSelf = useOffice().user.id === id;
  const tasks = Object.entries({ role: o.changeRole, ...(!isSelf && { link: o.newLink }), remove: o.remove });
  return (
    <li className={styles.member}>
      <div>
        <p className={ui.actions}>
          <b>{isSelf ? `${name} (${o.you})` : name}</b>
          <span className={ui.tag}>{ROLE_NAMES[role][language]}</span>
          {!has_password && <span className={ui.warning}>{o.noPassword}</span>}
        </p>
        <p className="muted">{email}</p>
      </div>
      <div className={styles.tasks}>
        {tasks.map(([task, text]) => (
          <TaskLink key={task} look="quiet" task={task} recordId={id} label={`${text}: ${name}`}>
            {text}
          </TaskLink>
        ))}
      </div>
    </li>
  );
}

export default function People(): ReactNode {
  const o = usePeopleTexts();
  const language = useLanguage();
  const team = useLoaderData<TeamMember[]>();
  const invitation = useActionData<PeopleResult>()?.invitation;
  return (
    <>
      <ScreenHead title={o.title}>
        <TaskLink look="primary" task="add">
          {o.add}
        </TaskLink>
      </ScreenHead>
      <ul className={ui.rows}>
        {team.map((member) => (
          <Member key={member.id} member={member} />
        ))}
      </ul>
      <section className="panel stack">
        <h2>{o.rolesTitle}</h2>
        {TEAM_ROLES.map((role) => (
          <p key={role}>
            <b>{ROLE_NAMES[role][language]}.</b> {o.may[role]}
          </p>
        ))}
      </section>
      {invitation ? (
        <InvitationDialog invitation={invitation} />
      ) : (
        <>
          <AddDialog />
          {team.map((member) => (
            <MemberDialogs key={member.id} member={member} />
          ))}
        </>
      )}
    </>
  );
}
