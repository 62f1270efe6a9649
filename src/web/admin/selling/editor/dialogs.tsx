import { type ComponentProps, type ReactNode, useState } from "react";
import { useLocation } from "react-router";
import type { SaleProduct } from "#contract/admin/selling.ts";
import type { StaffOrderInput } from "#contract/admin/staff-orders.ts";
import { readDecimal, showAmount as showQuantity, toThousandths } from "#domain/catalog/quantity.ts";
import { lineTotal } from "#domain/money/money.ts";
import { perUnit } from "#domain/money/shown-price.ts";
import { browserApi } from "../../../api/browser-client.ts";
import { ApiError, attempt } from "../../../api/client.ts";
import button from "../../../ui/button.module.css";
import { Dialog } from "../../../ui/dialog.tsx";
import { TextField } from "../../../ui/forms/fields.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { countStock } from "../../products/api.ts";
import { inUnit, quantityProps } from "../../products/quantities.ts";
import { setBarcode } from "../sale/api.ts";
import { priceOf } from "../sale/figures.ts";
import { addQuantity, chooseFor, lineOf, quantityOf, withoutItem } from "../sale/lines.ts";
import type { Item } from "../sale/sale.ts";
import { nextSale } from "../sale/use-sale.ts";
import styles from "./editor.module.css";
import { ProductPicker } from "./product-picker.tsx";
import { type Shortage, useSelling } from "./selling.ts";
import { useSellingTexts } from "./texts.ts";

export function SaleDialog(props: { title: string; onClose?(): void; children: ReactNode }): ReactNode {
  const { setTask } = useSelling();
  return <Dialog closePath={useLocation().pathname} onClose={() => setTask(undefined)} {...props} />;
}

function FigureField(props: ComponentProps<typeof TextField>): ReactNode {
  return (
    <div className={styles.figure}>
      <TextField
        // A dialog focuses the field that has this attribute, which React does not write.
        ref={(input) => void input?.toggleAttribute("autofocus", true)}
        onFocus={({ target }) => target.select()}
        enterKeyHint="done"
        {...props}
      />
    </div>
  );
}

/** A write that a dialog makes, one at a time. */
function useWrite(): {
  isBusy: boolean;
  fault: ReactNode;
  run(call: () => Promise<unknown>): Promise<boolean>;
} {
  const o = useSellingTexts();
  const [state, setState] = useState<"busy" | ApiError>();
  return {
    isBusy: state === "busy",
    fault: state instanceof ApiError && <Notice tone="error">{state.body.message ?? o.offline}</Notice>,
    async run(call) {
      setState("busy");
      const reply = await attempt(call());
      setState(reply instanceof ApiError ? reply : undefined);
      return !(reply instanceof ApiError);
    },
  };
}

function WeightDialog({ product }: { product: SaleProduct }): ReactNode {
  const o = useSellingTexts();
  const { sale, asked, update, show } = useSelling();
  const [typed, setTyped] = useState("");
  const [isRefused, setRefused] = useState(false);
  const { name, unit = "each" } = product;
  const weight = quantityOf({ product, quantity: typed });
  const price = priceOf(product, asked.currency, weight ?? 0);
  const held = lineOf(sale, product.id)?.quantity;

  function close(added?: number): void {
    update((each) => ({
      ...(added ? addQuantity(each, product, added) : each),
      toWeigh: each.toWeigh.slice(1),
    }));
    setTyped("");
    setRefused(false);
  }

  return (
    <SaleDialog title={name} onClose={() => close()}>
      <form
        className="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (weight) close(weight);
          else setRefused(true);
        }}
      >
        <FigureField
          name="weight"
          label={inUnit(o.weight.label, unit)}
          hint={[perUnit(show(price), unit), held && o.weight.held(`${held} ${unit}`)]
            .filter(Boolean)
            .join(". ")}
          {...quantityProps(unit)}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {isRefused && !weight && <Notice tone="error">{o.faults.weight(name)}</Notice>}
        <button type="submit" className={button.primary}>
          {o.weight.add} {weight && `· ${show(lineTotal(price, toThousandths(weight)))}`}
        </button>
      </form>
    </SaleDialog>
  );
}

function StockDialog({ shortage }: { shortage: Shortage }): ReactNode {
  const o = useSellingTexts();
  const { quoting, refresh, setTask } = useSelling();
  const { isBusy, fault, run } = useWrite();
  const { product_id, name, unit = "each", needed } = shortage;
  // After a conflict, the next quote has the stock as it is now.
  const { stock } =
    quoting.latest?.lines.find((line) => line.shortage?.product_id === product_id)?.shortage ?? shortage;
  const [typed, setTyped] = useState(String(needed));

  async function save(): Promise<void> {
    const value = readDecimal(typed);
    const isSaved = await run(async () => {
      if (Number.isNaN(value)) throw new ApiError(422, { message: o.stock.unclear });
      return countStock(browserApi, String(product_id), { seen: stock, value, note: o.stock.note });
    });
    quoting.askAgain();
    if (!isSaved) return;
    setTask(undefined);
    await refresh();
  }

  return (
    <SaleDialog title={o.stock.title(name)}>
      <form
        className="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) void save();
        }}
      >
        <FigureField
          name="stock"
          label={inUnit(o.stock.label, unit)}
          hint={o.stock.hint(showQuantity(stock, unit))}
          {...quantityProps(unit)}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {fault}
        <button type="submit" className={button.primary} disabled={isBusy}>
          {o.stock.save}
        </button>
      </form>
    </SaleDialog>
  );
}

/** Which product an item of a message is, or which one a scanned code belongs to. */
function ChooseDialog({ item }: { item: Item }): ReactNode {
  const o = useSellingTexts();
  const { start, update, refresh, setTask } = useSelling();
  const { isBusy, fault, run } = useWrite();
  const [typed, setTyped] = useState(item.query);
  const [coded, setCoded] = useState<SaleProduct>();

  async function choose(product: SaleProduct, savesCode = false): Promise<void> {
    if (savesCode && !(await run(() => setBarcode(browserApi, product.id, item.written)))) return;
    update((sale) => chooseFor(sale, item, product));
    setTask(undefined);
    if (savesCode) await refresh();
  }

  return (
    <SaleDialog title={item.scans ? o.choose.code(item.written) : o.choose.item(item.written)}>
      {fault}
      <fieldset className={`stack ${styles.choosing}`} disabled={isBusy}>
        {coded ? (
          <>
            <p>{o.choose.hasCode(coded.name, coded.barcode ?? "")}</p>
            <button type="button" className={button.primary} onClick={() => choose(coded, true)}>
              {o.choose.replace}
            </button>
            <button type="button" className={button.secondary} onClick={() => setCoded(undefined)}>
              {o.choose.another}
            </button>
          </>
        ) : (
          <ProductPicker
            usual={start.products}
            label={o.search}
            typed={typed}
            onType={setTyped}
            repeats={false}
            onPick={(product) =>
              item.scans && product.barcode ? setCoded(product) : void choose(product, Boolean(item.scans))
            }
          />
        )}
      </fieldset>
      {!item.scans && (
        <button
          type="button"
          className={button.secondary}
          onClick={() => {
            update((sale) => withoutItem(sale, item.key));
            setTask(undefined);
          }}
        >
          {o.open.leaveOut}
        </button>
      )}
    </SaleDialog>
  );
}

interface QuestionProps {
  title: string;
  yes: string;
  onYes(): void;
  children: ReactNode;
}

/** The safe answer comes first. */
function Question({ title, yes, onYes, children }: QuestionProps): ReactNode {
  const o = useSellingTexts();
  const { setTask } = useSelling();
  return (
    <SaleDialog title={title}>
      {children}
      <button type="button" className={button.primary} onClick={() => setTask(undefined)}>
        {o.goBack}
      </button>
      <button
        type="button"
        className={button.secondary}
        onClick={() => {
          setTask(undefined);
          onYes();
        }}
      >
        {yes}
      </button>
    </SaleDialog>
  );
}

function LeaveOutQuestion({ input }: { input: StaffOrderInput }): ReactNode {
  const o = useSellingTexts().leaveOut;
  const { sale, entering } = useSelling();
  return (
    <Question title={o.title} yes={o.yes} onYes={() => entering.send(input)}>
      <ul>
        {sale.open
          .filter(({ is_asked }) => is_asked)
          .map(({ key, written }) => (
            <li key={key}>
              <q>{written}</q>
            </li>
          ))}
      </ul>
    </Question>
  );
}

function DiscardQuestion(): ReactNode {
  const o = useSellingTexts().discard;
  const { sale, update } = useSelling();
  return (
    <Question title={o.title} yes={o.yes} onYes={() => update(nextSale)}>
      <p>{sale.sent ? o.maybeSaved : o.text}</p>
    </Question>
  );
}

export function SaleDialogs(): ReactNode {
  const { sale, task } = useSelling();
  const [toWeigh] = sale.toWeigh;
  return (
    <>
      {task?.kind === "choose" && <ChooseDialog item={task.item} />}
      {task?.kind === "stock" && <StockDialog shortage={task.shortage} />}
      {task?.kind === "leave_out" && <LeaveOutQuestion input={task.input} />}
      {task?.kind === "discard" && <DiscardQuestion />}
      {toWeigh && <WeightDialog key={toWeigh.id} product={toWeigh} />}
    </>
  );
}
