import { type ReactNode, useState } from "react";
import { useNavigation } from "react-router";
import type { Courier } from "#contract/admin/orders.ts";
import type { QueuedOrder } from "#contract/admin/queue.ts";
import { canTake, type QueueAction } from "#domain/orders/queue.ts";
import { randomKey } from "#web/api/random-key.ts";
import button from "#web/ui/button.module.css";
import { FormFailure } from "#web/ui/forms/checked-form.tsx";
import { Link } from "#web/ui/link.tsx";
import { AdminForm } from "../../ui/admin-form.tsx";
import { useSettling } from "../../ui/live.tsx";
import { TaskLink } from "../../ui/task-dialog.tsx";
import { slipsPath } from "../api.ts";
import styles from "./order-list.module.css";
import { CancelQuestion, CourierQuestion, DeliverQuestion } from "./questions.tsx";
import { stepValue } from "./queue-action.ts";
import { useQueueTexts } from "./texts.ts";

interface Props {
  ticked: QueuedOrder[];
  couriers: Courier[];
  queuePath: string;
  /** Missing when all are ticked. */
  onTickAll?: () => void;
  onUntick(): void;
}

/** Each button acts on the ticked orders that can take its action, and says how many when that is not all. */
export function TickedBar({ ticked, couriers, queuePath, onTickAll, onUntick }: Props): ReactNode {
  const o = useQueueTexts();
  const isBusy = useNavigation().state !== "idle";
  // A question left in the address, as by a reload, must not open over other ticks.
  const [recordId] = useState(randomKey);
  const takers = (action: QueueAction): QueuedOrder[] => ticked.filter((order) => canTake(action, order));
  const isOffered = (action: QueueAction): boolean =>
    takers(action).length > 0 && (action !== "assign" || couriers.length > 0);
  const labelOf = (action: QueueAction): string =>
    takers(action).length < ticked.length
      ? `${o.actions[action]} (${takers(action).length})`
      : o.actions[action];
  const inOneTap = (["confirm", "pack", "send"] as const).filter(isOffered);
  const afterAsking = (["deliver", "assign", "cancel"] as const).filter(isOffered);
  const settling = useSettling([...inOneTap, ...afterAsking], true);
  const about = (action: QueueAction) => ({ orders: takers(action), recordId, queuePath });
  return (
    <>
      <AdminForm intent="ticked" keepsDraft={false} className={styles.bar}>
        <input type="hidden" name="queue" value={queuePath} />
        <FormFailure />
        <div className={`${styles.tally} ${settling}`}>
          <b role="status">{o.ticked(ticked.length)}</b>
          {onTickAll && (
            <button type="button" className={button.quiet} onClick={onTickAll}>
              {o.tickAll}
            </button>
          )}
          <button type="button" className={button.quiet} onClick={onUntick}>
            {o.untick}
          </button>
        </div>
        <div className={`${styles.choices} ${settling}`}>
          {inOneTap.map((action) => (
            <button
              key={action}
              type="submit"
              name="step"
              value={stepValue(action, takers(action))}
              className={button.primary}
              disabled={isBusy}
            >
              {labelOf(action)}
            </button>
          ))}
          {afterAsking.map((action) => (
            <TaskLink key={action} task={action} recordId={recordId} look="secondary">
              {labelOf(action)}
            </TaskLink>
          ))}
          <Link className={button.secondary} to={slipsPath(ticked.map(({ id }) => id))}>
            {o.slips}
          </Link>
        </div>
      </AdminForm>
      <DeliverQuestion {...about("deliver")} />
      <CourierQuestion {...about("assign")} couriers={couriers} />
      <CancelQuestion {...about("cancel")} />
    </>
  );
}
