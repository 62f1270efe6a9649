import type { ReactNode } from "react";
import {
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type ShouldRevalidateFunctionArgs,
  useActionData,
  useLoaderData,
} from "react-router";
import type { SentCart } from "#contract/shared-carts.ts";
import type { ProvinceTariff } from "#domain/money/delivery-price.ts";
import { getCheckoutDefaults } from "#web/api/beneficiaries.ts";
import { getShipmentCalculation } from "#web/api/checkout.ts";
import { ApiError, apiContext, attempt, UNREACHABLE, unlessGone } from "#web/api/client.ts";
import { randomKey } from "#web/api/random-key.ts";
import { getSentCarts, revokeSharedCart, shareCart } from "#web/api/shared-carts.ts";
import button from "#web/ui/button.module.css";
import {
  type FormReply,
  type FormResult,
  type FormValues,
  formAction,
  readForm,
  refusedForm,
} from "#web/ui/forms/form-result.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useTopOnChange } from "#web/ui/use-top-on-change.ts";
import { EmptyCart } from "../../parts/cart/empty-cart.tsx";
import { CopyField } from "../../parts/copy-field.tsx";
import { deliveryOf, ownDetails, underFields } from "../../parts/delivery-values.ts";
import { PageMeta } from "../../parts/page-meta.tsx";
import { sendPending } from "../../state/cart/cart-store.ts";
import { useCart } from "../../state/cart/use-cart.ts";
import { useStore } from "../../state/store-data.ts";
import { SentLinks } from "./sent-links.tsx";
import { ShareForm } from "./share-form.tsx";
import styles from "./shared-cart.module.css";
import { useShareTexts } from "./texts.ts";

interface ShareData {
  sent: SentCart[];
  tariff: ProvinceTariff[];
  defaults: FormValues;
  /** Makes one link of a form that is sent twice. */
  key: string;
}

interface Outcome extends FormResult {
  made?: { data: SentCart; url: string };
}

async function load({ context }: LoaderFunctionArgs): Promise<ShareData> {
  const api = context.get(apiContext);
  const [sent, shipping, account] = await Promise.all([
    getSentCarts(api),
    getShipmentCalculation(api),
    getCheckoutDefaults(api),
  ]);
  return {
    sent: sent.data,
    tariff: shipping.data.calculation_data,
    defaults: ownDetails(account.data),
    key: randomKey(),
  };
}

const act = formAction(async (api, values): Promise<Outcome> => {
  if (values.revoke) {
    await revokeSharedCart(api, values.revoke).catch(unlessGone);
    return { values };
  }
  const link = { delivery: deliveryOf(values), notify_email: values.notify_email };
  const made = await attempt(shareCart(api, link, values.key ?? ""));
  if (made instanceof ApiError) throw underFields(made);
  return { values: {}, made };
});

export { act as action, load as loader, load as clientLoader };

/** The link copies the server's cart, so every change must have reached it first. */
export async function clientAction(args: ActionFunctionArgs): Promise<Outcome | FormReply> {
  if (await sendPending()) return act(args);
  return refusedForm(await readForm(args.request), new ApiError(UNREACHABLE));
}

/** A new link is shown only once, so no further call may come between it and the screen. */
export function shouldRevalidate({
  actionResult,
  defaultShouldRevalidate,
}: ShouldRevalidateFunctionArgs): boolean {
  return defaultShouldRevalidate && !actionResult?.made;
}

export function headers(): Record<string, string> {
  return { "Cache-Control": "private, no-store" };
}

export default function SharePage(): ReactNode {
  const t = useShareTexts();
  const { sent, tariff, defaults, key } = useLoaderData<ShareData>();
  const outcome = useActionData<Outcome>();
  const made = outcome?.made;
  useTopOnChange(made?.url ?? (outcome?.failure ? undefined : outcome?.values.revoke) ?? "");
  const hasLines = useCart().items.length > 0;
  return (
    <div className={`stack ${styles.page}`}>
      <PageMeta title={t.title} isPrivate />
      {outcome?.values.revoke && !outcome.failure && <Notice tone="success">{t.revoked}</Notice>}
      {made ? (
        <NewLink url={made.url} />
      ) : hasLines ? (
        <ShareForm
          formKey={key}
          tariff={tariff}
          defaults={defaults}
          result={outcome?.values.revoke ? undefined : outcome}
        />
      ) : (
        <EmptyCart />
      )}
      <SentLinks
        links={made ? [made.data, ...sent.filter(({ id }) => id !== made.data.id)] : sent}
        result={outcome?.values.revoke ? outcome : undefined}
      />
    </div>
  );
}

function NewLink({ url }: { url: string }): ReactNode {
  const t = useShareTexts();
  const message = t.message(useStore().info.store_name, url);
  return (
    <>
      <h1>{t.ready}</h1>
      <div className={`panel stack ${styles.link}`}>
        <p role="status">{t.sendNow}</p>
        <dl>
          <CopyField label={t.link} value={url} />
        </dl>
        <a
          className={button.primary}
          href={`https://wa.me/?text=${encodeURIComponent(message)}`}
          target="_blank"
          rel="noreferrer"
        >
          <Icon name="chat" />
          {t.whatsApp}
        </a>
      </div>
    </>
  );
}
