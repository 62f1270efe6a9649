import type { ReactNode } from "react";
import { createContext, type LoaderFunctionArgs, type MiddlewareFunction, useLoaderData } from "react-router";
import type { Discount } from "#contract/discounts.ts";
import { formatTotal } from "#domain/money/money.ts";
import { ApiError, apiContext, attempt } from "#web/api/client.ts";
import { useLanguage, useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { MessagePage } from "../../parts/message-page.tsx";
import { useCart } from "../../state/cart/use-cart.ts";
import { useStore } from "../../state/store-data.ts";

const es = {
  held: (code: string): string => `Código ${code} listo para tu compra`,
  from: (minimum: string): string => `Vale para compras desde ${minimum}.`,
  next: "Lo verás en el carrito. Si otro descuento te ahorra más, aplicamos ese.",
  toCart: "Ver el carrito",
  toShop: "Ver los productos",
  refused: "No pudimos aplicar el código",
};

const en: typeof es = {
  held: (code) => `Code ${code} is ready for your order`,
  from: (minimum) => `It applies to orders from ${minimum}.`,
  next: "You will see it in the cart. If another discount saves you more, we apply that one.",
  toCart: "View the cart",
  toShop: "See the products",
  refused: "We could not apply the code",
};

type Outcome = { discount?: Discount; refusal?: string };

const outcomeContext = createContext<Outcome>({});

/** Before any loader, so that the frame's total has the code too. */
export const middleware: MiddlewareFunction<Response>[] = [
  async ({ params, context }, next) => {
    const api = context.get(apiContext);
    const reply = await attempt(api.send<{ data: Discount }>("PUT", "/api/cart-code", params));
    const refusal = (error: ApiError) => error.body.errors?.coupon?.[0] ?? error.body.message;
    context.set(
      outcomeContext,
      reply instanceof ApiError ? { refusal: refusal(reply) } : { discount: reply.data },
    );
    return next();
  },
];

export function loader({ context }: LoaderFunctionArgs): Outcome {
  return context.get(outcomeContext);
}

export default function CodeLink(): ReactNode {
  const t = { es, en }[useLanguage()];
  const { common } = useTexts();
  const { currency } = useStore();
  const hasCart = useCart().items.length > 0;
  const { discount, refusal = common.networkError } = useLoaderData<Outcome>();
  const minimum = discount?.minimum_order_amount;
  return (
    <MessagePage
      icon={discount ? "check" : "alert"}
      title={discount?.code ? t.held(discount.code) : t.refused}
      text={discount ? discount.description : refusal}
    >
      {discount && (
        <p className="muted">
          {minimum ? `${t.from(formatTotal(minimum, currency))} ` : ""}
          {t.next}
        </p>
      )}
      <Link className={button.primary} to={hasCart ? "/cart" : "/shop"}>
        {hasCart ? t.toCart : t.toShop}
      </Link>
    </MessagePage>
  );
}
