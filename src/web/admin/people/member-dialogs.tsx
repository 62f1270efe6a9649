import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import type { Invitation, TeamMember } from "#contract/admin/people.ts";
import { MAX_EMAIL_LENGTH, MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { TEAM_ROLES } from "#domain/store/roles.ts";
import { ROLE_NAMES } from "#domain/store/team.ts";
import { Dialog } from "#web/ui/dialog.tsx";
import { useField } from "#web/ui/forms/checked-form.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useLanguage } from "../texts/admin-texts.ts";
import { useAdmin } from "../ui/admin-data.ts";
import { useChoiceError } from "../ui/form-edits.ts";
import { TaskDialog, useInPlace } from "../ui/task-dialog.tsx";
import styles from "./people.module.css";
import { PEOPLE_PATH } from "./people-action.ts";
import { ShareLink } from "./share-link.tsx";
import { usePeopleTexts } from "./texts.ts";

function RoleField(): ReactNode {
  const o = usePeopleTexts();
  const language = useLanguage();
  const { initialValue } = useField("role");
  const error = useChoiceError(
    "role",
    (theirs) => new Map(Object.entries(ROLE_NAMES)).get(theirs)?.[language],
  );
  return (
    <fieldset className={styles.roles}>
      <legend>{o.role}</legend>
      {TEAM_ROLES.map((role) => (
        <label key={role}>
          <input type="radio" name="role" value={role} defaultChecked={role === initialValue} />
          <span>
            <b>{ROLE_NAMES[role][language]}</b> <span className="muted">{o.may[role]}</span>
          </span>
        </label>
      ))}
      {error && <Notice tone="error">{error}</Notice>}
    </fieldset>
  );
}

export function AddDialog(): ReactNode {
  const o = usePeopleTexts();
  return (
    <TaskDialog task="add" title={o.add} submitLabel={o.addButton} values={{ role: "staff" }}>
      <TextField name="name" label={o.name} maxLength={MAX_NAME_LENGTH} autoComplete="off" />
      <TextField
        name="email"
        type="email"
        label={o.email}
        hint={o.emailHint}
        maxLength={MAX_EMAIL_LENGTH}
        autoComplete="off"
      />
      <RoleField />
    </TaskDialog>
  );
}

export function AddCourierDialog(): ReactNode {
  const { courier, name, addButton } = usePeopleTexts();
  return (
    <TaskDialog task="courier" title={courier.add} submitLabel={addButton}>
      <TextField name="name" label={name} maxLength={MAX_NAME_LENGTH} autoComplete="off" />
      <TextField name="phone" type="tel" label={courier.phone} hint={courier.phoneHint} autoComplete="off" />
    </TaskDialog>
  );
}

export function MemberDialogs({
  member: { id, name, email, role, version },
}: {
  member: TeamMember;
}): ReactNode {
  const o = usePeopleTexts();
  const selfMark = useAdmin().user.id === id && <input type="hidden" name="is_self" value="on" />;
  return (
    <>
      <TaskDialog
        task="role"
        recordId={id}
        title={name}
        submitLabel={o.changeRole}
        values={{ role }}
        version={version}
      >
        {selfMark}
        <RoleField />
      </TaskDialog>
      <TaskDialog task="link" recordId={id} title={`${o.newLink}: ${name}`} submitLabel={o.createLink}>
        <p>{email ? o.newLinkText : o.courier.newLinkText}</p>
      </TaskDialog>
      <TaskDialog
        task="remove"
        recordId={id}
        title={o.removeTitle(name)}
        submitLabel={o.remove}
        isQuestion
        version={version}
      >
        {selfMark}
        <p>{email ? o.removeText : o.courier.removeText}</p>
        {role === "courier" && <p>{o.courier.unsent}</p>}
      </TaskDialog>
    </>
  );
}

export function InvitationDialog({ invitation }: { invitation: Invitation }): ReactNode {
  const o = usePeopleTexts();
  const navigate = useNavigate();
  const inPlace = useInPlace();
  const { store_name } = useAdmin().info;
  const { member, url, had_account } = invitation;
  return (
    <Dialog
      title={o.linkTitle(member.name)}
      closePath={PEOPLE_PATH}
      onClose={() => navigate(PEOPLE_PATH, inPlace)}
    >
      <div className="stack">
        {had_account && <Notice tone="info">{o.hadAccount}</Notice>}
        <p>{member.email ? o.linkText : o.courier.linkText}</p>
        <ShareLink
          url={url}
          phone={member.phone}
          message={member.email ? o.message(store_name, member.email) : o.courier.message(store_name)}
        />
      </div>
    </Dialog>
  );
}
