import { type ReactNode, useEffect, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { ApiError } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { isConnectionFault } from "../connection-faults.ts";
import { AdminIcon } from "../ui/admin-icon.tsx";
import styles from "./import.module.css";
import { ProgressBar } from "./progress-bar.tsx";
import { useImportTexts } from "./texts.ts";
import { sendFile, type Upload } from "./upload.ts";

export function UploadPanel(): ReactNode {
  const o = useImportTexts().upload;
  const navigate = useNavigate();
  const isHydrated = useHydrated();
  const [upload, setUpload] = useState<Upload>();
  const [failure, setFailure] = useState<unknown>();
  // An upload goes on while the merchant looks at another screen, and must not pull them back.
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);

  async function send(start: Upload): Promise<void> {
    setFailure(undefined);
    setUpload(start);
    try {
      const id = await sendFile(start, setUpload);
      if (isShown.current) await navigate(`/admin/import/${id}`);
    } catch (error) {
      setFailure(error);
    }
  }

  const isSending = upload !== undefined && failure === undefined;
  const canResume = upload !== undefined && isConnectionFault(failure);
  const refusal = failure instanceof ApiError ? failure.message : o.unreadable;
  return (
    <section className="panel stack">
      <h2>{o.title}</h2>
      <p>{o.intro}</p>
      {upload && (isSending || canResume) && (
        <ProgressBar label={o.sending(upload.file.name)} done={upload.sent} total={upload.file.size} />
      )}
      {failure !== undefined && <Notice tone="error">{canResume ? o.dropped : refusal}</Notice>}
      {canResume && (
        <button type="button" className={button.primary} onClick={() => send(upload)}>
          {o.resume}
        </button>
      )}
      {!isSending && (
        <label className={`${button[canResume ? "secondary" : "primary"]} ${styles.chooser}`}>
          <AdminIcon name="upload" />
          {o.choose}
          <input
            type="file"
            disabled={!isHydrated}
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) void send({ file, sent: 0 });
            }}
          />
        </label>
      )}
      <noscript>{o.needsScripts}</noscript>
      <p className="muted">{o.rule}</p>
    </section>
  );
}
