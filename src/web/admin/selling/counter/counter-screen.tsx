import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import button from "../../../ui/button.module.css";
import { Icon } from "../../../ui/icon.tsx";
import { Link } from "../../../ui/link.tsx";
import { showAmount } from "../../amounts.ts";
import { ChangeDue } from "../../money/change-due.tsx";
import { AdminIcon } from "../../ui/admin-icon.tsx";
import editor from "../editor/editor.module.css";
import { ProductPicker } from "../editor/product-picker.tsx";
import { Editable, SaleForm } from "../editor/sale-form.tsx";
import { SaleLines } from "../editor/sale-lines.tsx";
import { type Selling, useSelling, useSellingState } from "../editor/selling.ts";
import { useSellingTexts } from "../editor/texts.ts";
import { COUNTER_PATH, loadStart } from "../sale/api.ts";
import { addOne } from "../sale/lines.ts";
import { type Entered, hasGoods } from "../sale/sale.ts";
import { CameraDialog, canReadCodes } from "./camera-dialog.tsx";
import styles from "./counter.module.css";
import { LastLine, WaitingScans } from "./last-line.tsx";
import { PAYMENT_ID, Payment } from "./payment.tsx";
import { useCounterTexts } from "./texts.ts";
import { useScanner } from "./use-scanner.ts";
import { type Scans, useScans } from "./use-scans.ts";

export { loadStart as loader, loadStart as clientLoader };

/** A step must not wait for the connection. `useStart` keeps the data fresh. */
export function shouldRevalidate(): boolean {
  return false;
}

interface Steps {
  isPaying: boolean;
  toPayment(part: "lines" | "money"): void;
  toProducts(): void;
}

/** A phone shows the products or the payment, and Back leads from one to the other. A wide screen shows both. */
function useSteps({ sale, isReady }: Selling): Steps {
  const navigate = useNavigate();
  const { search, state } = useLocation();
  const isNamed = new URLSearchParams(search).get("step") === "pay";
  const toProducts = (): void => void (state ? navigate(-1) : navigate(COUNTER_PATH, { replace: true }));

  const isOver = isNamed && isReady && !hasGoods(sale);
  // Back waits for a sale that is being saved, so the address may have left the step before the router has.
  const leave = useEffectEvent(() => location.search === search && toProducts());
  useEffect(() => void (isOver && leave()), [isOver]);
  useLayoutEffect(() => {
    if (!isNamed) return;
    if (state === "money") document.getElementById(PAYMENT_ID)?.scrollIntoView({ block: "nearest" });
    else scrollTo(0, 0);
  }, [isNamed, state]);

  return {
    isPaying: hasGoods(sale) && (isNamed || Boolean(sale.sent)),
    toPayment: (part) => void navigate(`${COUNTER_PATH}?step=pay`, { state: part, preventScrollReset: true }),
    toProducts,
  };
}

function Sold({ sold }: { sold: Entered }): ReactNode {
  const o = useCounterTexts();
  const { seeOrder } = useSellingTexts();
  const { id, currency, total, due, change, buyer } = sold;
  return (
    <section className={`${editor.bar} ${styles.sold}`} aria-label={o.lastSale}>
      <ChangeDue change={change} />
      <p role="status">
        <Icon name="check" />
        <span>
          {o.sold(showAmount(total, currency))}{" "}
          {due > 0 && <b>{o.owes(buyer?.name ?? "", showAmount(due, currency))}</b>}
        </span>
      </p>
      <div>
        <Link className={button.secondary} to={`/admin/orders/${id}/receipt`}>
          <AdminIcon name="printer" size={18} />
          {o.receipt}
        </Link>
        <Link className={button.secondary} to={`/admin/orders/${id}`}>
          {seeOrder}
        </Link>
      </div>
    </section>
  );
}

/** It is there before the first product, or a second tap on a tile could land on it. */
function RunningTotal({ scans, steps }: { scans: Scans; steps: Steps }): ReactNode {
  const o = useCounterTexts();
  const { total } = useSellingTexts();
  const { sale, figures, quoting, show } = useSelling();
  const toCheck = sale.open.length + sale.lines.filter((line) => figures.ofLine(line).quoted?.problem).length;
  return (
    <div className={`${editor.bar} ${styles.running}`}>
      {hasGoods(sale) ? <LastLine scans={scans} /> : <p className={`muted ${styles.last}`}>{o.hint}</p>}
      <div className={editor.sum}>
        <button
          type="button"
          disabled={!hasGoods(sale)}
          aria-busy={!quoting.isCurrent}
          onClick={() => steps.toPayment("lines")}
        >
          <small className={toCheck > 0 ? styles.warning : undefined}>
            {toCheck > 0 ? o.toCheck(toCheck) : sale.lines.length > 0 ? o.seeLines(sale.lines.length) : total}
          </small>{" "}
          <b>{show(figures.total).replace("\u00a0", " ")}</b>
        </button>
        <button
          type="button"
          className={button.primary}
          disabled={!hasGoods(sale)}
          onClick={() => steps.toPayment(toCheck > 0 ? "lines" : "money")}
        >
          {o.charge}
        </button>
      </div>
    </div>
  );
}

function Counter({ scans, steps }: { scans: Scans; steps: Steps }): ReactNode {
  const o = useCounterTexts();
  const { sale, start, isReady, update, refresh } = useSelling();
  const [typed, setTyped] = useState("");
  const [isFilming, setFilming] = useState(false);

  const soldId = sale.previous?.id;
  const onSold = useEffectEvent(() => {
    setTyped("");
    void refresh();
  });
  useEffect(() => void (soldId && onSold()), [soldId]);

  /** A code that was typed by hand, from a label that does not scan. */
  function takeTypedCode(): void {
    if (!/^\d{6,}$/.test(typed.trim())) return;
    scans.add(typed);
    setTyped("");
  }

  return (
    <>
      <Editable className={`stack ${styles.products}`}>
        <ProductPicker
          usual={start.products}
          label={o.search}
          typed={typed}
          onType={setTyped}
          onEnter={takeTypedCode}
          repeats
          onPick={(product) => update((each) => addOne(each, product))}
        >
          {isReady && canReadCodes() && (
            <button
              type="button"
              className={button.round}
              aria-label={o.camera.title}
              onClick={() => setFilming(true)}
            >
              <AdminIcon name="camera" />
            </button>
          )}
        </ProductPicker>
        {start.products.length === 0 && !typed && (
          <p className="panel">
            {o.noProducts} <Link to="/admin/products">{o.toProducts}</Link>
          </p>
        )}
      </Editable>
      {hasGoods(sale) ? (
        <>
          <RunningTotal scans={scans} steps={steps} />
          <div className={`stack ${styles.ticket}`}>
            <Editable>
              <button type="button" className={`${button.quiet} ${styles.back}`} onClick={steps.toProducts}>
                <Icon name="left" size={16} />
                {o.addMore}
              </button>
              <WaitingScans scans={scans} />
              <SaleLines />
            </Editable>
            <Payment key={sale.key} />
          </div>
        </>
      ) : sale.previous ? (
        <Sold sold={sale.previous} />
      ) : (
        <>
          <RunningTotal scans={scans} steps={steps} />
          <p className={styles.hint}>{o.hint}</p>
        </>
      )}
      {isFilming && (
        <CameraDialog onScan={scans.add} onClose={() => setFilming(false)}>
          {hasGoods(sale) ? <LastLine scans={scans} /> : <p className={styles.last}>{o.camera.hint}</p>}
        </CameraDialog>
      )}
    </>
  );
}

export default function CounterScreen(): ReactNode {
  const selling = useSellingState("counter");
  const scans = useScans(selling);
  const steps = useSteps(selling);
  useScanner(scans.add);
  return (
    <SaleForm selling={selling} className={styles.counter} data-paying={steps.isPaying}>
      <Counter scans={scans} steps={steps} />
    </SaleForm>
  );
}
