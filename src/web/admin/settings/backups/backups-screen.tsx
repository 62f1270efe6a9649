import type { ReactNode } from "react";
import { useLoaderData, useNavigation } from "react-router";
import type { Backups, KeptBackup } from "#contract/admin/backups.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { adminAction, saying } from "../../ui/admin-action.ts";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import ui from "../../ui/admin-ui.module.css";
import { loaderOf, SETTINGS_PATH } from "../api.ts";
import { PartHead } from "../part-head.tsx";
import { useBackupTexts } from "./texts.ts";

const API = "/api/admin/backups";

const load = loaderOf<Backups>(API);

const act = adminAction({
  async make({ api }) {
    await api.send("POST", API);
    return saying("backupMade", `${SETTINGS_PATH}/backups`);
  },
});

export { act as action, act as clientAction, load as loader, load as clientLoader };

function showSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)}\u00a0kB` : `${(bytes / 1e6).toFixed(1)}\u00a0MB`;
}

function BackupRow({ name, kind, created_at, size }: KeptBackup): ReactNode {
  const o = useBackupTexts();
  return (
    <li className={ui.row}>
      <div className={ui.grow} id={name}>
        <b>
          <HavanaTime instant={created_at} />
        </b>{" "}
        <span className="muted">
          {o.kinds[kind]} · {showSize(size)}
        </span>
      </div>
      <a className={button.secondary} href={`${API}/${name}`} download aria-describedby={name}>
        {o.download}
      </a>
    </li>
  );
}

export default function BackupsScreen(): ReactNode {
  const o = useBackupTexts();
  const { files, daily_kept, problem } = useLoaderData<Backups>();
  const isMaking = useNavigation().state === "submitting";
  return (
    <>
      <PartHead part="backups" />
      {problem && (
        <Notice tone="error">
          <b>{o.failed}</b> {problem}
        </Notice>
      )}
      <AdminForm intent="make" className="panel stack">
        <p>{o.about}</p>
        <p className="muted">{o.daily(daily_kept)}</p>
        <SaveButton>{isMaking ? o.making : o.make}</SaveButton>
      </AdminForm>
      {files.length === 0 ? (
        <EmptyState icon="shield" title={o.emptyTitle} text={o.empty} />
      ) : (
        <section className="stack">
          <h2>{o.listTitle}</h2>
          <Notice tone="info">{o.secret}</Notice>
          <ul className={ui.rows}>
            {files.map((file) => (
              <BackupRow key={file.name} {...file} />
            ))}
          </ul>
          <p className="muted">{o.resume}</p>
        </section>
      )}
    </>
  );
}
