import type { ReactNode } from "react";
import button from "../../../ui/button.module.css";
import { useSelling } from "../editor/selling.ts";
import { Stepper } from "../editor/stepper.tsx";
import { useSellingTexts } from "../editor/texts.ts";
import { lineOf } from "../sale/lines.ts";
import styles from "./counter.module.css";
import { useCounterTexts } from "./texts.ts";
import type { Scans } from "./use-scans.ts";

export function WaitingScans({ scans }: { scans: Scans }): ReactNode {
  const o = useCounterTexts();
  const { retry } = useSellingTexts();
  const count = useSelling().sale.scans.length;
  if (count === 0) return null;
  return (
    <div className={styles.last}>
      <p role="status">{scans.isStuck ? o.stuck(count) : o.lookingUp(count)}</p>
      {scans.isStuck && (
        <button type="button" className={button.secondary} onClick={scans.retry}>
          {retry}
        </button>
      )}
    </div>
  );
}

/** One row of a fixed height, so that the bar never grows over a tile that is being tapped. */
export function LastLine({ scans }: { scans: Scans }): ReactNode {
  const o = useSellingTexts();
  const { unknownCode, attach } = useCounterTexts();
  const { sale, figures, setTask, show } = useSelling();
  if (sale.scans.length > 0) return <WaitingScans scans={scans} />;
  const item = sale.open.at(-1);
  if (item)
    return (
      <div className={styles.last}>
        <p role="status">
          <span className={styles.warning}>{unknownCode}</span> <small>{item.written}</small>
        </p>
        <button type="button" className={button.secondary} onClick={() => setTask({ kind: "choose", item })}>
          {attach}
        </button>
      </div>
    );
  const line = lineOf(sale, sale.lastId) ?? sale.lines.at(-1);
  if (!line) return null;
  const { total, quoted } = figures.ofLine(line);
  const { problem, shortage } = quoted ?? {};
  const lack = shortage && (shortage.stock > 0 ? o.left(String(shortage.stock)) : o.soldOut);
  return (
    <div className={styles.last}>
      <p>
        <span>{line.product.name}</span>{" "}
        {problem ? (
          <small className={styles.warning}>
            {shortage?.product_id === line.product.id ? lack : problem}
          </small>
        ) : (
          <small>{show(total)}</small>
        )}
      </p>
      <Stepper line={line} />
    </div>
  );
}
