import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useActionData, useLoaderData } from "react-router";
import type { OwnReminder } from "#contract/basket-reminders.ts";
import { ownOrderKey, ownOrderPath } from "#domain/orders/order-address.ts";
import { apiContext } from "#web/api/client.ts";
import { changeReminder, getReminders, stopMailedReminder } from "#web/api/reminders.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure, SubmitButton } from "#web/ui/forms/checked-form.tsx";
import { type FormResult, formAction, seeOther } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { orLogin } from "../../parts/loaders/or-login.ts";
import { MessagePage } from "../../parts/message-page.tsx";
import styles from "../../parts/order/order.module.css";
import { PageMeta } from "../../parts/page-meta.tsx";
import { ReminderForm } from "../../parts/reminder/reminder-form.tsx";
import { useReminderTexts } from "../../parts/reminder/texts.ts";
import { useBasketTexts } from "./texts.ts";

/** Null at a mail's link. Opening that changes nothing, because mail scanners open links too. */
async function load({ request, params, context }: LoaderFunctionArgs): Promise<OwnReminder[] | null> {
  return params.token ? null : (await orLogin(getReminders(context.get(apiContext)), request)).data;
}

const act = formAction(async (api, values, { params, request }) => {
  if (params.token) return stopMailedReminder(api, params.token);
  await orLogin(changeReminder(api, ownOrderKey(Number(values.reminded)), values), request);
  return seeOther("/reminders");
});

export { act as action, act as clientAction, load as loader, load as clientLoader };

/** An account's reminders, or with a token, where a mail's link to stop one leads. */
export default function Reminders(): ReactNode {
  const reminders = useLoaderData<OwnReminder[] | null>();
  return reminders ? <ReminderList reminders={reminders} /> : <StopReminder />;
}

function ReminderList({ reminders }: { reminders: OwnReminder[] }): ReactNode {
  const t = useBasketTexts();
  const { order, history } = useTexts();
  const result = useActionData<FormResult>();
  if (reminders.length === 0)
    return (
      <MessagePage icon="mail" title={t.none} text={t.noneHelp}>
        <Link className={button.primary} to="/orders">
          {history.title}
        </Link>
      </MessagePage>
    );
  return (
    <div className={`stack ${styles.order}`}>
      <PageMeta title={t.reminders} isPrivate />
      <h1>{t.reminders}</h1>
      {reminders.map((reminder) => (
        <section key={reminder.order_id} className="panel stack">
          <h2>{t.forPerson(reminder.recipient)}</h2>
          <div className={styles.actions}>
            <Link className={button.primary} to={reminder.basket_url}>
              {t.orderNow}
            </Link>
            <Link className={button.quiet} to={ownOrderPath(reminder.order_id)}>
              {order.title(reminder.reference)}
            </Link>
          </div>
          <ReminderForm reminder={reminder} orderId={reminder.order_id} result={result} />
        </section>
      ))}
    </div>
  );
}

function StopReminder(): ReactNode {
  const t = useBasketTexts();
  const { stop } = useReminderTexts();
  const { goToShop } = useTexts().common;
  const outcome = useActionData<FormResult | { message: string }>();
  if (outcome && "message" in outcome)
    return (
      <MessagePage icon="check" title={t.stopTitle}>
        <Notice tone="success" autoFocus>
          {outcome.message}
        </Notice>
        <Link className={button.primary} to="/shop">
          {goToShop}
        </Link>
      </MessagePage>
    );
  return (
    <MessagePage icon="mail" title={t.stopTitle} text={t.stopHelp}>
      <CheckedForm id="stop" className="stack" result={outcome} draft={false}>
        <FormFailure />
        <SubmitButton>{stop}</SubmitButton>
      </CheckedForm>
    </MessagePage>
  );
}
