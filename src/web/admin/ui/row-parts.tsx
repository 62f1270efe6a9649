import type { ReactNode } from "react";
import { useLocation } from "react-router";
import button from "#web/ui/button.module.css";
import { FormFailure } from "#web/ui/forms/checked-form.tsx";
import { Icon, Strokes } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { AdminForm } from "./admin-form.tsx";
import { AdminIcon, type AdminIconName } from "./admin-icon.tsx";
import ui from "./admin-ui.module.css";
import { TaskDialog, TaskLink } from "./task-dialog.tsx";

export function LinkRow({
  to,
  icon,
  title,
  text,
}: {
  to: string;
  icon: AdminIconName;
  title: string;
  text?: string;
}): ReactNode {
  return (
    <li>
      <Link className={ui.row} to={to}>
        <AdminIcon name={icon} size={22} />
        <span className={ui.grow}>
          <b>{title}</b> {text && <span className="muted">{text}</span>}
        </span>
        <Icon name="right" size={16} />
      </Link>
    </li>
  );
}

interface ButtonProps {
  intent: string;
  recordId: number;
  /** Posted as `value`. */
  value: string;
  /** The row's name, for those who hear the button out of its row. */
  of: string;
  children: string;
}

/** A change that takes one tap. */
export function RowButton({ intent, recordId, value, of, children }: ButtonProps): ReactNode {
  return (
    <AdminForm intent={intent} recordId={recordId} className={ui.actions}>
      <input type="hidden" name="return_to" value={useLocation().search} />
      <input type="hidden" name="value" value={value} />
      <button type="submit" className={button.secondary} aria-label={`${children}: ${of}`}>
        {children}
      </button>
      <FormFailure />
    </AdminForm>
  );
}

/** Posts the intent `move` with the row's new `place`. */
export function MoveButtons({
  recordId,
  name,
  place,
  count,
}: {
  recordId: number;
  name: string;
  place: number;
  count: number;
}): ReactNode {
  const o = useAdminTexts().list;
  const moves = [
    { to: place - 1, label: o.up, path: "M12 19V5m-6 6 6-6 6 6" },
    { to: place + 1, label: o.down, path: "M12 5v14m-6-6 6 6 6-6" },
  ];
  if (count < 2) return null;
  return (
    <AdminForm intent="move" recordId={recordId} className={ui.moves}>
      {moves.map(({ to, label, path }) => (
        <button
          key={path}
          type="submit"
          name="place"
          value={to}
          className={button.round}
          disabled={to < 0 || to >= count}
          aria-label={`${label}: ${name}`}
        >
          <Strokes path={path} />
        </button>
      ))}
      <FormFailure />
    </AdminForm>
  );
}

interface RowProps {
  recordId: number | string;
  name: string;
}

/** Opens the row's `edit` task. */
export function EditLink({ recordId, name }: RowProps): ReactNode {
  return (
    <TaskLink task="edit" recordId={recordId} look="round" label={`${useAdminTexts().list.edit}: ${name}`}>
      <Icon name="pencil" />
    </TaskLink>
  );
}

/** Asks, and then posts the intent `remove`. */
export function RemoveTask({
  recordId,
  name,
  question,
  version,
}: RowProps & { question: string; version?: string }): ReactNode {
  const o = useAdminTexts().list;
  return (
    <>
      <TaskLink task="remove" recordId={recordId} look="round" label={`${o.remove}: ${name}`}>
        <Icon name="trash" />
      </TaskLink>
      <TaskDialog task="remove" recordId={recordId} title={question} submitLabel={o.remove} isQuestion>
        {version && <input type="hidden" name="version" value={version} />}
        <p>{name}</p>
      </TaskDialog>
    </>
  );
}
