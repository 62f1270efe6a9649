import { type ReactNode, useEffect, useRef } from "react";
import { useNavigate, useSearchParams } from "react-router";
import type { AdminOrder } from "#contract/admin/orders.ts";
import type { Substitute } from "#contract/admin/packing.ts";
import { Dialog } from "#web/ui/dialog.tsx";
import { useInPlace } from "../../ui/task-dialog.tsx";
import { packPath } from "../api.ts";
import { addedKey, type Marks, rowsOf, seenOfProduct, withMark } from "./marks.ts";
import { MissingChoices } from "./missing-choices.tsx";
import { ProductChoices } from "./product-choices.tsx";
import { usePackingTexts } from "./texts.ts";

interface Props {
  order: AdminOrder;
  marks: Marks;
  onChange(marks: Marks): void;
}

/** The address names the open dialog, as it does a task's. Choosing only marks the list: nothing is sent. */
export function PackingDialogs({ order, marks, onChange }: Props): ReactNode {
  const o = usePackingTexts();
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const inPlace = useInPlace();
  const closePath = packPath(order.id);
  const dialog = { closePath, onClose: () => void navigate(closePath, inPlace) };
  const row = params.get("task") === "missing" && rowsOf(order).find(({ key }) => key === params.get("of"));

  // The row may now have questions, which the bar would cover.
  const changedKey = useRef<string>(undefined);
  useEffect(() => {
    const changed =
      !params.has("task") && document.querySelector<HTMLElement>(`[data-row="${changedKey.current}"]`);
    if (!changed) return;
    changedKey.current = undefined;
    changed.focus({ preventScroll: true });
    changed.scrollIntoView({ block: "center" });
  }, [params]);

  function finish(key: string, changed: Marks): void {
    changedKey.current = key;
    onChange(changed);
    dialog.onClose();
  }

  function add(product: Substitute): void {
    const added = { key: addedKey(product.id), name: product.name, seen: seenOfProduct(order, product.id) };
    finish(
      added.key,
      marks[added.key] ? marks : withMark(marks, added, { brought: { product }, isTicked: !product.unit }),
    );
  }

  if (row)
    return (
      <Dialog title={o.missingOne(row.name)} {...dialog}>
        <MissingChoices
          key={row.key + row.seen}
          {...{ order, row, marks }}
          onChoose={(mark) => finish(row.key, withMark(marks, row, mark))}
        />
      </Dialog>
    );
  return (
    params.get("task") === "add" && (
      <Dialog title={o.choice.add} {...dialog}>
        <ProductChoices order={order} onChoose={add} />
      </Dialog>
    )
  );
}
