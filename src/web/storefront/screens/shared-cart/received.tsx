import type { ReactNode } from "react";
import {
  type ActionFunctionArgs,
  data,
  type LoaderFunctionArgs,
  type ShouldRevalidateFunctionArgs,
  useActionData,
  useLoaderData,
} from "react-router";
import type { SharedCart } from "#contract/shared-carts.ts";
import { ApiError, apiContext, attempt } from "#web/api/client.ts";
import { getSharedCart, takeSharedCart } from "#web/api/shared-carts.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { type FormReply, type FormResult, formAction, seeOther } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { PageMeta } from "../../parts/page-meta.tsx";
import { fillCartOnServer } from "../../state/cart/fill-on-server.ts";
import { ReceivedCart } from "./received-cart.tsx";
import { useShareTexts } from "./texts.ts";

/** Null when the link is unknown, revoked or expired. */
async function load({
  params,
  context,
}: LoaderFunctionArgs): Promise<ReturnType<typeof data<SharedCart | null>>> {
  const reply = await attempt(getSharedCart(context.get(apiContext), params.token ?? ""));
  if (!(reply instanceof ApiError)) return data(reply.data);
  if (reply.status === 404) return data(null, 404);
  throw reply;
}

const act = formAction(async (api, values, { params }) => {
  await takeSharedCart(api, params.token ?? "", values.own_lines);
  return seeOther("/checkout");
});

export { act as action, load as loader, load as clientLoader };

export function clientAction(args: ActionFunctionArgs): Promise<Response | FormReply> {
  return fillCartOnServer({}, () => act(args));
}

/** A refusal means that the link, the stock or the visitor's own cart is no longer as shown. */
export function shouldRevalidate({
  actionStatus,
  defaultShouldRevalidate,
}: ShouldRevalidateFunctionArgs): boolean {
  return defaultShouldRevalidate || actionStatus === 404 || actionStatus === 422;
}

export function headers(): Record<string, string> {
  return { "Cache-Control": "private, no-store", "X-Robots-Tag": "noindex" };
}

export default function ReceivedPage(): ReactNode {
  const t = useShareTexts();
  const { common } = useTexts();
  const cart = useLoaderData<SharedCart | null>();
  const result = useActionData<FormResult>();
  return (
    <>
      {/* A link's preview is seen in chats, so it names no person and no product. */}
      <PageMeta title={t.received} description={t.preview} isPrivate />
      {cart ? (
        <ReceivedCart cart={cart} result={result} />
      ) : (
        <EmptyState icon="bag" heading="h1" title={t.gone} text={t.goneHelp}>
          <Link className={button.primary} to="/shop">
            {common.goToShop}
          </Link>
        </EmptyState>
      )}
    </>
  );
}
