import type { ReactNode } from "react";
import { useLoaderData, useRevalidator } from "react-router";
import type { TelegramSettings } from "#contract/admin/telegram.ts";
import { SECOND } from "#domain/time/durations.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { TextField } from "#web/ui/forms/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { adminAction, reloadAfterConflict, saying } from "../../ui/admin-action.ts";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import ui from "../../ui/admin-ui.module.css";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { usePolling } from "../../ui/use-polling.ts";
import { loaderOf, SETTINGS_PATH } from "../api.ts";
import { PartHead } from "../part-head.tsx";
import styles from "../settings.module.css";
import { useTelegramTexts } from "./texts.ts";

const API = "/api/admin/settings/telegram";
const PATH = `${SETTINGS_PATH}/telegram`;
const ELSEWHERE = { target: "_blank", rel: "noreferrer" };

const load = loaderOf<TelegramSettings>(API);

const act = adminAction({
  async token({ api, values }) {
    const { token } = values;
    // A refused form's values go back into the page.
    delete values.token;
    await api.send("PUT", API, { token });
    return saying("saved", PATH);
  },
  async link({ api }) {
    await api.send("POST", `${API}/link`);
    return PATH;
  },
  async test({ api }) {
    await api.send("POST", `${API}/test`);
    return saying("testSent", PATH);
  },
  async unlink({ api }) {
    await api.send("DELETE", `${API}/link`);
    return saying("saved", PATH);
  },
  async remove({ api }) {
    await api.send("DELETE", API);
    return saying("deleted", PATH);
  },
});

export {
  act as action,
  act as clientAction,
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
};

function TokenField(): ReactNode {
  const o = useTelegramTexts();
  return (
    <TextField
      name="token"
      type="password"
      label={o.token}
      hint={o.tokenHint}
      autoComplete="off"
      data-secret
    />
  );
}

function FirstSteps(): ReactNode {
  const o = useTelegramTexts();
  return (
    <AdminForm intent="token" className="panel stack">
      <ol className={styles.steps}>
        <li>
          {o.openFather}{" "}
          <a href="https://t.me/BotFather" {...ELSEWHERE}>
            @BotFather
          </a>
          .
        </li>
        {o.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <TokenField />
      <SaveButton>{o.save}</SaveButton>
    </AdminForm>
  );
}

function OwnChat({ settings: { chat, links } }: { settings: TelegramSettings }): ReactNode {
  const o = useTelegramTexts();
  if (links)
    return (
      <>
        <a className={`${button.primary} ${ui.save}`} href={links.private} {...ELSEWHERE}>
          {o.open}
        </a>
        <p className="muted">{o.openHelp}</p>
        <a className={`${button.quiet} ${ui.save}`} href={links.group} {...ELSEWHERE}>
          {o.group}
        </a>
      </>
    );
  if (chat === null)
    return (
      <AdminForm intent="link">
        <SaveButton>{o.link}</SaveButton>
      </AdminForm>
    );
  return (
    <AdminForm intent="test">
      <p role="status">
        <b>{o.linked(chat)}</b>
      </p>
      <SaveButton look="secondary">{o.test}</SaveButton>
    </AdminForm>
  );
}

export default function TelegramScreen(): ReactNode {
  const o = useTelegramTexts();
  const settings = useLoaderData<TelegramSettings>();
  const { bot, chat, links, problem, waiting } = settings;
  const { revalidate } = useRevalidator();
  usePolling(
    async () => {
      const reply = await attempt(browserApi.get<{ data: TelegramSettings }>(API));
      if (reply instanceof ApiError) return false;
      if (JSON.stringify(reply.data) !== JSON.stringify(settings)) await revalidate();
      return true;
    },
    links ? 3 * SECOND : undefined,
  );
  return (
    <>
      <PartHead part="telegram" />
      <p>{o.about}</p>
      {problem && <Notice tone="error">{`${problem.text} ${waiting > 0 ? o.waiting(waiting) : ""}`}</Notice>}
      {bot ? (
        <>
          <div className="panel stack">
            <p>{o.bot(bot)}</p>
            <OwnChat settings={settings} />
          </div>
          <div className={ui.actions}>
            {chat !== null && (
              <TaskLink task="unlink" look="quiet">
                {o.unlink}
              </TaskLink>
            )}
            <TaskLink task="token" look="quiet">
              {o.change}
            </TaskLink>
            <TaskLink task="remove" look="quiet">
              {o.remove}
            </TaskLink>
          </div>
          <TaskDialog task="unlink" title={o.unlink} isQuestion>
            <p>{o.unlinkText}</p>
          </TaskDialog>
          <TaskDialog task="token" title={o.change} submitLabel={o.save}>
            <TokenField />
          </TaskDialog>
          <TaskDialog task="remove" title={o.remove} isQuestion>
            <p>{o.removeText}</p>
          </TaskDialog>
        </>
      ) : (
        <FirstSteps />
      )}
    </>
  );
}
