import { type ReactNode, useEffect, useState } from "react";
import { shrinkPhoto } from "#web/browser/shrink-picture.ts";
import button from "#web/ui/button.module.css";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { AdminIcon } from "../ui/admin-icon.tsx";
import styles from "./dispatch.module.css";
import { toDataUrl } from "./phone/data-url.ts";
import { useDispatchTexts } from "./texts.ts";

/** The photo of the open dialog, which may still be shrinking when its form is sent. */
let chosen: Promise<string | undefined> | undefined;

export function chosenPhoto(): typeof chosen {
  return chosen;
}

export function PhotoField(): ReactNode {
  const o = useDispatchTexts();
  const [picture, setPicture] = useState<string>();
  const [hasFailed, setFailed] = useState(false);
  useEffect(
    () => () => {
      chosen = undefined;
    },
    [],
  );

  async function choose(file?: File): Promise<void> {
    const shrinking =
      file &&
      shrinkPhoto(file)
        .then(toDataUrl)
        .catch(() => undefined);
    chosen = shrinking;
    const shrunk = await shrinking;
    if (chosen !== shrinking) return;
    setPicture(shrunk);
    setFailed(Boolean(file) && !shrunk);
  }

  if (!useHydrated()) return null;
  return (
    <>
      {picture ? (
        <div className={styles.photo}>
          <img src={picture} alt={o.photo} />
          <button type="button" className={button.quiet} onClick={() => choose()}>
            {o.removePhoto}
          </button>
        </div>
      ) : (
        <label className={`${button.secondary} ${styles.camera}`}>
          <AdminIcon name="camera" />
          {o.takePhoto}
          <input
            type="file"
            accept="image/*"
            capture="environment"
            className="visually-hidden"
            onChange={({ currentTarget }) => choose(currentTarget.files?.[0])}
          />
        </label>
      )}
      {hasFailed && <Notice tone="error">{o.badPhoto}</Notice>}
    </>
  );
}
