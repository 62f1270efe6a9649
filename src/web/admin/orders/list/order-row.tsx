import { type ReactNode, useId } from "react";
import { useNavigation } from "react-router";
import type { Queue, QueuedOrder } from "#contract/admin/queue.ts";
import { nextStepOf } from "#domain/orders/queue.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { TaskLink } from "../../ui/task-dialog.tsx";
import { packPath } from "../api.ts";
import { OrderLink } from "./order-link.tsx";
import styles from "./order-list.module.css";
import { needsAskingToDeliver } from "./questions.tsx";
import { stepValue } from "./queue-action.ts";
import { useQueueTexts } from "./texts.ts";

/** Inside the list's form. `titleId` tells those who hear the button which order it is for. */
function StepButton({ order, titleId }: { order: QueuedOrder; titleId: string }): ReactNode {
  const { steps } = useQueueTexts();
  const isBusy = useNavigation().state !== "idle";
  const step = nextStepOf(order);
  if (!step) return null;
  if (step === "deliver" && needsAskingToDeliver(order))
    return (
      <TaskLink task="deliver" recordId={order.version} look="secondary" describedBy={titleId}>
        {steps.deliver}
      </TaskLink>
    );
  const look = { className: button.secondary, "aria-describedby": titleId };
  if (step === "confirm" || step === "send" || step === "deliver")
    return (
      <button type="submit" name="step" value={stepValue(step, [order])} disabled={isBusy} {...look}>
        {steps[step]}
      </button>
    );
  const path = `/admin/orders/${order.id}`;
  const paths = {
    check: path,
    pack: packPath(order.id),
    collect: `${path}?task=payment`,
    refund: `${path}?task=refund`,
  };
  return (
    <Link to={paths[step]} {...look}>
      {steps[step]}
    </Link>
  );
}

interface Props extends Pick<Queue, "tab" | "day"> {
  order: QueuedOrder;
  isTicked: boolean;
  onToggle(): void;
}

export function OrderRow({ order, tab, day, isTicked, onToggle }: Props): ReactNode {
  const o = useQueueTexts();
  const isHydrated = useHydrated();
  const titleId = useId();
  return (
    <li className={styles.order} data-waits={nextStepOf(order) !== undefined}>
      <label className={styles.tick}>
        <input
          type="checkbox"
          aria-label={o.tick(order.reference)}
          checked={isTicked}
          disabled={!isHydrated}
          onChange={onToggle}
        />
      </label>
      <OrderLink {...{ order, tab, day, titleId }} />
      <div className={styles.step}>
        <StepButton order={order} titleId={titleId} />
      </div>
    </li>
  );
}
