import type { ReactNode } from "react";
import { useActionData, useLoaderData } from "react-router";
import type { TeamMember } from "#contract/admin/people.ts";
import { TEAM_ROLES } from "#domain/store/roles.ts";
import { ROLE_NAMES } from "#domain/store/team.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import { reloadAfterConflict } from "../ui/admin-action.ts";
import { useAdmin } from "../ui/admin-data.ts";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { TaskLink } from "../ui/task-dialog.tsx";
import { getTeam } from "./api.ts";
import { AddCourierDialog, AddDialog, InvitationDialog, MemberDialogs } from "./member-dialogs.tsx";
import styles from "./people.module.css";
import { managePeople, type PeopleResult } from "./people-action.ts";
import { usePeopleTexts } from "./texts.ts";

const load = adminLoader(async (api) => (await getTeam(api)).data);

export {
  load as loader,
  load as clientLoader,
  managePeople as action,
  managePeople as clientAction,
  reloadAfterConflict as shouldRevalidate,
};

function Member({ member }: { member: TeamMember }): ReactNode {
  const { id, name, email, phone, role } = member;
  const o = usePeopleTexts();
  const language = useLanguage();
  const isSelf = useAdmin().user.id === id;
  const tasks = Object.entries({
    ...(email && { role: o.changeRole }),
    ...(!isSelf && { link: o.newLink }),
    remove: o.remove,
  });
  return (
    <li className={styles.member}>
      <div>
        <p className={ui.actions}>
          <b>{isSelf ? `${name} (${o.you})` : name}</b>
          <span className={ui.tag}>{ROLE_NAMES[role][language]}</span>
          {email && !member.has_password && <span className={ui.warning}>{o.noPassword}</span>}
          {member.needs_link && <span className={ui.warning}>{o.courier.notIn}</span>}
        </p>
        <p className="muted">{email ?? phone}</p>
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
        <TaskLink look="secondary" task="courier">
          {o.courier.add}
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
          <AddCourierDialog />
          {team.map((member) => (
            <MemberDialogs key={member.id} member={member} />
          ))}
        </>
      )}
    </>
  );
}
