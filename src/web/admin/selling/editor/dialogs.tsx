import type { ReactNode } from "react";
import type { StaffOrderInput } from "#contract/admin/staff-orders.ts";
import button from "../../../ui/button.module.css";
import { nextSale } from "../sale/use-sale.ts";
import { ChooseDialog } from "./choose-dialog.tsx";
import { SaleDialog } from "./sale-dialog.tsx";
import { useSelling } from "./selling.ts";
import { StockDialog } from "./stock-dialog.tsx";
import { useSellingTexts } from "./texts.ts";
import { WeightDialog } from "./weight-dialog.tsx";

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
      {/* A scan may add a line while the question is open. */}
      {task?.kind === "leave_out" && task.of === sale && <LeaveOutQuestion input={task.input} />}
      {task?.kind === "discard" && <DiscardQuestion />}
      {toWeigh && <WeightDialog key={toWeigh.id} product={toWeigh} />}
    </>
  );
}
