import { type ReactNode, useState } from "react";
import { readDecimal, showAmount as showQuantity } from "#domain/catalog/quantity.ts";
import { browserApi } from "../../../api/browser-client.ts";
import { ApiError } from "../../../api/client.ts";
import button from "../../../ui/button.module.css";
import { countStock } from "../../products/api.ts";
import { inUnit, quantityProps } from "../../products/quantities.ts";
import { FigureField, SaleDialog, useWrite } from "./sale-dialog.tsx";
import { type Shortage, useSelling } from "./selling.ts";
import { useSellingTexts } from "./texts.ts";

export function StockDialog({ shortage }: { shortage: Shortage }): ReactNode {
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
