import type { ReactNode } from "react";
import {
  type ActionFunctionArgs,
  data,
  type LoaderFunctionArgs,
  type ShouldRevalidateFunctionArgs,
  useActionData,
  useLoaderData,
  useSearchParams,
} from "react-router";
import type { Basket } from "#contract/basket-reminders.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { getBasket, moveBasketToCart, orderBasket, proveBasket } from "#web/api/baskets.ts";
import { type ApiClient, ApiError, apiContext, attempt } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { withNotice, withParameter } from "#web/ui/address-notice.tsx";
import button from "#web/ui/button.module.css";
import {
  type FormReply,
  type FormResult,
  type FormValues,
  formAction,
  readForm,
  seeOther,
} from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { orLogin } from "../../parts/loaders/or-login.ts";
import { MessagePage } from "../../parts/message-page.tsx";
import { fillCartOnServer } from "../../state/cart/fill-on-server.ts";
import { landingPath } from "../../state/checkout/landing-path.ts";
import { BasketForm } from "./basket-form.tsx";
import { addressWith, pricedChoices, swapsIn } from "./choices.ts";
import { useBasketTexts } from "./texts.ts";

type Loaded = Basket | "deadLink" | "otherAccount";

async function load({
  request,
  params,
  context,
}: LoaderFunctionArgs): Promise<ReturnType<typeof data<Loaded>>> {
  const query = new URL(request.url).searchParams;
  // A value that makes no sense counts as none.
  const given = (name: string, shape: RegExp): string | undefined => query.get(name)?.match(shape)?.[0];
  const choices = { payment: given("payment", /^[1-9]\d{0,8}$/), swaps: given("swaps", /^[\d:,]{1,4000}$/) };
  const reply = await attempt(
    orLogin(getBasket(context.get(apiContext), params.token ?? "", choices), request),
  );
  if (!(reply instanceof ApiError)) return data(reply.data);
  if (reply.status === 404) return data("deadLink", 404);
  if (reply.status === 403) return data("otherAccount", 403);
  throw reply;
}

function linesIn(posted = ""): { product_id?: string; quantity?: string }[] {
  return posted.split(",").map((line) => {
    const [product_id, quantity] = line.split(":");
    return { product_id, quantity };
  });
}

async function carryOut(api: ApiClient, token: string, values: FormValues, here: URL): Promise<Response> {
  const { intent, priced, lines, ...fields } = values;
  if (intent === "cart") {
    await moveBasketToCart(api, token, swapsIn(values));
    return seeOther(withNotice("/cart", "reordered"));
  }
  if (intent === "prove") {
    await proveBasket(api, token, values.beneficiary_ci);
    return seeOther(addressWith(here, values));
  }
  // Without scripts the total cannot follow the choices, so the buyer is shown it before anything is ordered.
  if (intent !== "place" || priced !== pricedChoices(values))
    return seeOther(withParameter(addressWith(here, values), "review", "1"));
  return seeOther(landingPath(await orderBasket(api, token, { ...fields, lines: linesIn(lines) })));
}

const act = formAction((api, values, { params, request }) =>
  orLogin(carryOut(api, params.token ?? "", values, new URL(request.url)), request),
);

export { act as action, load as loader, load as clientLoader };

export async function clientAction(args: ActionFunctionArgs): Promise<Response | FormReply> {
  const values = await readForm(args.request.clone());
  return values.intent === "cart" ? fillCartOnServer(values, () => act(args)) : act(args);
}

/** A refusal means that a price, the stock, the day or the recipient is no longer as shown. */
export function shouldRevalidate({
  actionStatus = 0,
  defaultShouldRevalidate,
}: ShouldRevalidateFunctionArgs): boolean {
  return defaultShouldRevalidate || [403, 404, 409, 422].includes(actionStatus);
}

export function headers(): HeadersInit {
  return { "Cache-Control": "private, no-store" };
}

/** Where a reminder's mail leads. */
export default function BasketPage(): ReactNode {
  const t = useBasketTexts();
  const { common, order } = useTexts();
  const basket = useLoaderData<Loaded>();
  const result = useActionData<FormResult>();
  const [params] = useSearchParams();

  if (typeof basket === "string")
    return (
      <MessagePage
        icon="bag"
        title={t[basket]}
        text={basket === "otherAccount" ? t.otherAccountHelp : undefined}
      >
        <Link className={button.primary} to="/shop">
          {common.goToShop}
        </Link>
      </MessagePage>
    );
  const { ordered } = basket;
  // `again` names the order that the buyer knew of, so Back after another one stops here too.
  if (!ordered || params.get("again") === ordered.reference)
    return <BasketForm basket={basket} result={result} />;
  return (
    <MessagePage
      icon="check"
      title={t.ordered}
      text={t.orderedOn(ordered.reference, formatDay(ordered.day, common.locale))}
    >
      {ordered.order_url && (
        <Link className={button.primary} to={ordered.order_url}>
          {order.view}
        </Link>
      )}
      <Link className={button.quiet} to={`?again=${ordered.reference}`}>
        {t.orderAgain}
      </Link>
    </MessagePage>
  );
}
