import { type ReactNode, useEffect, useRef, useState } from "react";
import { useLocation } from "react-router";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { useAdmin } from "../ui/admin-data.ts";
import { discardDraft, readDrafts, watchDrafts } from "../ui/drafts.ts";
import styles from "./admin.module.css";

/** The drafts of one screen. */
interface Unsaved {
  ids: string[];
  title: string;
  isUnanswered: boolean;
  /** None when their forms are on this screen. */
  address: string | undefined;
}

/**
 * A draft that is being typed is left out: a notice would move the form under the person's fingers.
 * So is one whose form says itself that it is unsaved, with `data-tells-unsaved`.
 */
function useUnsaved(): Unsaved[] {
  const userId = useAdmin().user.id;
  const { pathname, key } = useLocation();
  const [unsaved, setUnsaved] = useState<Unsaved[]>([]);
  const arrival = useRef({ pathname: "", ids: [] as string[] });

  // Each new address may show other forms.
  useEffect(() => {
    function look(): void {
      const drafts = readDrafts(userId);
      const listed = arrival.current.pathname === pathname ? arrival.current.ids : Object.keys(drafts);
      const screens = new Map<string | undefined, Unsaved>();
      for (const [id, { title, address, isUnanswered = false, isQuiet }] of Object.entries(drafts)) {
        const form = [...document.forms].find(({ dataset }) => dataset.draftId === id);
        if (isQuiet || (form && (form.dataset.tellsUnsaved || !listed.includes(id)))) continue;
        const place = form ? undefined : address;
        screens.set(place, {
          ids: [...(screens.get(place)?.ids ?? []), id],
          title,
          isUnanswered,
          address: place,
        });
      }
      arrival.current = { pathname, ids: [...screens.values()].flatMap(({ ids }) => ids) };
      setUnsaved([...screens.values()]);
    }
    look();
    return watchDrafts(look);
  }, [userId, pathname, key]);
  return unsaved;
}

/** Says on every screen what was typed and left unsaved, until it is saved or discarded. */
export function UnsavedNotices(): ReactNode {
  const o = useAdminTexts().unsaved;
  return useUnsaved().map(({ ids, title, isUnanswered, address }) => (
    <div key={address ?? ""} className={styles.unsaved} data-here={!address}>
      <Notice tone="info">
        <p>
          {address ? (
            <>
              {isUnanswered ? o.unansweredElsewhere : o.elsewhere} <Link to={address}>{title}</Link>
            </>
          ) : isUnanswered ? (
            o.unansweredHere
          ) : (
            o.here
          )}
        </p>
        <button type="button" className={button.quiet} onClick={() => ids.forEach(discardDraft)}>
          {o.discard}
        </button>
      </Notice>
    </div>
  ));
}
