import { type ReactNode, useEffect, useEffectEvent } from "react";
import toast from "react-hot-toast/headless";
import { useLocation, useNavigate } from "react-router";
import { type Texts, useTexts } from "../i18n/texts.ts";
import { Icon } from "./icon.tsx";
import { IN_PLACE } from "./in-place.ts";
import styles from "./toaster.module.css";
import { useHydrated } from "./use-hydrated.ts";

const PARAMETER = "notice";

export function withParameter(path: string, name: string, value: string): string {
  const url = new URL(path, "http://store.invalid");
  url.searchParams.set(name, value);
  return url.pathname + url.search + url.hash;
}

/** How an action says that it succeeded: it redirects to a path that carries the toast to show there. */
export function withNotice<Notices = Texts["notices"]>(
  path: string,
  notice: NoInfer<keyof Notices & string>,
): string {
  return withParameter(path, PARAMETER, notice);
}

export function withoutNotice(path: string): string {
  const url = new URL(path, "http://store.invalid");
  url.searchParams.delete(PARAMETER);
  return url.pathname + url.search;
}

/** Shows the address's notice once: as a toast with scripts, and as one that CSS fades out without them. */
export function AddressNotice(): ReactNode {
  const { notices } = useTexts();
  const navigate = useNavigate();
  const isHydrated = useHydrated();
  const { pathname, search, hash, key, state } = useLocation();
  const params = new URLSearchParams(search);
  const text = Object.entries(notices).find(([name]) => name === params.get(PARAMETER))?.[1];

  const announce = useEffectEvent((message: string, id: string) => {
    toast.success(message, { id });
    params.delete(PARAMETER);
    const quietly = { ...IN_PLACE, state };
    void navigate({ pathname, search: String(params), hash }, quietly);
  });
  useEffect(() => {
    if (text && isHydrated) announce(text, key);
  }, [text, key, isHydrated]);

  if (!text || isHydrated) return null;
  return (
    <div className={styles.fading} role="status">
      <p className={styles.toast}>
        <Icon name="check" />
        {text}
      </p>
    </div>
  );
}
