import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import type { LinkedOrder } from "#contract/orders.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { ReminderForm } from "../../parts/reminder/reminder-form.tsx";
import { useReminderTexts } from "../../parts/reminder/texts.ts";

/** A purchase without scripts ends on the order's page, which then spends only a link on the offer. */
export function RemindMe({
  linked: { reminder, data, order_url },
  result,
}: {
  linked: LinkedOrder;
  result: FormResult | undefined;
}): ReactNode {
  const t = useReminderTexts();
  const { remindMe } = useTexts().order;
  const [params] = useSearchParams();
  if (!reminder) return null;
  if (params.has("placed") && !reminder.next_on)
    return (
      <p>
        <Link className={button.quiet} to={`${order_url}#reminder`}>
          {remindMe}
        </Link>
      </p>
    );
  return (
    <section id="reminder" className="panel stack">
      <h2>{reminder.next_on ? t.title : t.offer}</h2>
      <ReminderForm reminder={reminder} orderId={data.id} result={result} />
    </section>
  );
}
