import type { ReactNode } from "react";
import { data, type LoaderFunctionArgs, useActionData, useLoaderData, useParams } from "react-router";
import type { RatableProduct } from "#contract/ratings.ts";
import { ApiError, apiContext } from "#web/api/client.ts";
import { getOrderRatings, rateProduct } from "#web/api/ratings.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { type FormResult, formAction } from "#web/ui/forms/form-result.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { orLogin } from "../../parts/loaders/or-login.ts";
import { orNotFound } from "../../parts/loaders/or-not-found.ts";
import { PageMeta } from "../../parts/page-meta.tsx";
import { RatingForm } from "./rating-form.tsx";
import styles from "./ratings.module.css";

interface RatingsData {
  data: RatableProduct[];
  /** Why the order takes no ratings. */
  refusal?: string;
}

function load({ request, params, context }: LoaderFunctionArgs): Promise<RatingsData> {
  const call = getOrderRatings(context.get(apiContext), params.token ?? "");
  return orNotFound(orLogin(call, request)).catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 409) return { data: [], refusal: error.message };
    throw error;
  });
}

/** No redirect: other products wait on the page, and a repeated rating does no harm. */
const save = formAction(async (api, values, { params }) => {
  await rateProduct(api, params.token ?? "", values);
  return data({ values });
});

export { load as loader, load as clientLoader, save as action, save as clientAction };

export function headers(): HeadersInit {
  return { "Cache-Control": "private, no-store" };
}

export default function OrderRatings(): ReactNode {
  const t = useTexts();
  const { token = "" } = useParams();
  const { data: items, refusal } = useLoaderData<RatingsData>();
  const result = useActionData<FormResult>();
  return (
    <div className={`stack ${styles.screen}`}>
      <PageMeta title={t.ratings.rate} isPrivate />
      <p>
        <Link className={button.quiet} to={`/order/${encodeURIComponent(token)}`}>
          <Icon name="left" size={16} />
          {t.order.view}
        </Link>
      </p>
      {items.length === 0 ? (
        <EmptyState icon="star" heading="h1" title={t.ratings.nothingToRate} text={refusal} />
      ) : (
        <>
          <div>
            <h1>{t.ratings.rate}</h1>
            <p className="muted">{t.ratings.published}</p>
          </div>
          <div className={styles.columns}>
            {items.map((item) => (
              <RatingForm
                key={item.product.id}
                item={item}
                result={result?.values.product_id === String(item.product.id) ? result : undefined}
              />
            ))}
          </div>
        </>
      )}
    </div>
  );
}
