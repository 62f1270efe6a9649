import { type ReactNode, useEffect, useState } from "react";
import type { Delivery } from "#contract/admin/dispatch.ts";
import { showLine } from "#domain/catalog/quantity.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { unweighedIn } from "../orders/step-tasks.tsx";
import { useOrderTexts } from "../orders/texts.ts";
import { useAdmin } from "../ui/admin-data.ts";
import ui from "../ui/admin-ui.module.css";
import { draftId, forgetDraft, formId, readDrafts, watchDrafts, writeDraft } from "../ui/drafts.ts";
import styles from "./dispatch.module.css";
import { SHEET_PATH } from "./phone/addresses.ts";
import { useDispatchTexts } from "./texts.ts";

/** A tick is kept under its line's words, so a line that changes loses it. */
function useTicks(orderId: number): [ticks: string[], tick: (line: string, isTicked: boolean) => void] {
  const userId = useAdmin().user.id;
  const id = draftId(SHEET_PATH, formId("ticks", orderId));
  const [ticks, setTicks] = useState<string[]>([]);
  useEffect(() => {
    function look(): void {
      const kept = Object.keys(readDrafts(userId)[id]?.edits ?? {});
      setTicks((shown) => (String(shown) === String(kept) ? shown : kept));
    }
    look();
    return watchDrafts(look);
  }, [userId, id]);

  function tick(line: string, isTicked: boolean): void {
    const lines = isTicked ? [...ticks, line] : ticks.filter((each) => each !== line);
    const edits = Object.fromEntries(lines.map((each) => [each, "on"]));
    const draft = { address: SHEET_PATH, title: "", savedAt: Date.now(), original: {}, edits, isQuiet: true };
    if (lines.length > 0) writeDraft(userId, id, draft);
    else forgetDraft(id);
    // Also for a storage that is full.
    setTicks(lines);
  }
  return [ticks, tick];
}

export function Contents({ delivery: { id, products, changes, status } }: { delivery: Delivery }): ReactNode {
  const t = useOrderTexts().order;
  const o = useDispatchTexts();
  const [ticks, tick] = useTicks(id);
  const unweighed = unweighedIn(products);
  const lines = products.map((line) => {
    const parts = line.parts?.map(showLine).join(" + ");
    return showLine(line) + (parts ? ` (${line.quantity > 1 ? t.inEach(parts) : parts})` : "");
  });
  // Two lines may read alike.
  const named = lines.map(
    (line, at) => [line, line + lines.slice(0, at).filter((each) => each === line).length] as const,
  );
  if (lines.length === 0) return null;
  return (
    <>
      <div className={styles.contents}>
        {!status.final && (
          <details className={ui.screenOnly}>
            <summary>
              {o.check(named.filter(([, name]) => ticks.includes(name)).length, lines.length)}
              <Icon name="down" size={18} />
            </summary>
            {named.map(([line, name]) => (
              <label key={name} className={ui.check}>
                <input
                  type="checkbox"
                  data-kept
                  checked={ticks.includes(name)}
                  onChange={({ currentTarget }) => tick(name, currentTarget.checked)}
                />
                {line}
              </label>
            ))}
          </details>
        )}
        <p className="muted">{lines.join(" · ")}</p>
      </div>
      {changes.length > 0 && <p className="muted">{`${t.changes}: ${changes.join(" · ")}`}</p>}
      {unweighed.length > 0 && <Notice tone="info">{t.notWeighed(unweighed)}</Notice>}
    </>
  );
}
