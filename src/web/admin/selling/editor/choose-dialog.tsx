import { type ReactNode, useState } from "react";
import type { SaleProduct } from "#contract/admin/selling.ts";
import { browserApi } from "../../../api/browser-client.ts";
import button from "../../../ui/button.module.css";
import { setBarcode } from "../sale/api.ts";
import { chooseFor, withoutItem } from "../sale/lines.ts";
import type { Item } from "../sale/sale.ts";
import styles from "./editor.module.css";
import { ProductPicker } from "./product-picker.tsx";
import { SaleDialog, useWrite } from "./sale-dialog.tsx";
import { useSelling } from "./selling.ts";
import { useSellingTexts } from "./texts.ts";

/** Which product an item of a message is, or which one a scanned code belongs to. */
export function ChooseDialog({ item }: { item: Item }): ReactNode {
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
