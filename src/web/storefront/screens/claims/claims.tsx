import type { ReactNode } from "react";
import {
  type LoaderFunctionArgs,
  replace,
  type ShouldRevalidateFunctionArgs,
  useActionData,
  useLoaderData,
  useParams,
  useSearchParams,
} from "react-router";
import type { OrderClaims } from "#contract/claims.ts";
import { getClaims } from "#web/api/claims.ts";
import { ApiError, apiContext } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { type FormResult, resultOf } from "#web/ui/forms/form-result.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { orLogin } from "../../parts/loaders/or-login.ts";
import { orNotFound } from "../../parts/loaders/or-not-found.ts";
import { PageMeta } from "../../parts/page-meta.tsx";
import { actOnClaims } from "./claim-action.ts";
import { ClaimCard } from "./claim-card.tsx";
import styles from "./claims.module.css";
import { ReportForm } from "./report-form.tsx";
import { useClaimTexts } from "./texts.ts";

function load({ request, params: { token = "" }, context }: LoaderFunctionArgs): Promise<OrderClaims> {
  return orNotFound(orLogin(getClaims(context.get(apiContext), token), request)).catch((error: unknown) => {
    // The order's page explains that its owner must log in.
    const isGuarded = error instanceof ApiError && error.status === 403;
    throw isGuarded ? replace(`/order/${encodeURIComponent(token)}`, 303) : error;
  });
}

export { actOnClaims as action, actOnClaims as clientAction, load as loader, load as clientLoader };

/** The photos before a refused one have arrived. A refused claim keeps its form, with what was typed. */
export function shouldRevalidate({
  actionStatus,
  formData,
  defaultShouldRevalidate,
}: ShouldRevalidateFunctionArgs): boolean {
  return (
    defaultShouldRevalidate ||
    (formData?.has("claim") === true && (actionStatus === 409 || actionStatus === 422))
  );
}

export function headers(): HeadersInit {
  return { "Cache-Control": "private, no-store" };
}

export default function ClaimsScreen(): ReactNode {
  const t = useClaimTexts();
  const { order } = useTexts();
  const { token = "" } = useParams();
  const claims = useLoaderData<OrderClaims>();
  const result = useActionData<FormResult>();
  const refused = resultOf("report", result);
  const sent = Number(useSearchParams()[0].get("sent"));
  return (
    <div className={`stack ${styles.screen}`}>
      <PageMeta title={t.title} isPrivate />
      <div>
        <Link className={button.quiet} to={`/order/${encodeURIComponent(token)}`}>
          <Icon name="left" size={16} />
          {order.title(claims.reference)}
        </Link>
        <h1>{t.title}</h1>
      </div>
      {!result && claims.data.some(({ id, answer }) => id === sent && !answer) && (
        <Notice tone="success" autoFocus>
          {t.sent}
        </Notice>
      )}
      {[...claims.data].reverse().map((claim) => (
        <ClaimCard
          key={claim.id}
          claim={claim}
          result={result?.values.claim === String(claim.id) ? result : undefined}
        />
      ))}
      {claims.lines.length > 0 ? (
        // Drawn anew, and so emptied, once its claim has arrived.
        <ReportForm key={claims.data.length} claims={claims} result={refused} />
      ) : refused?.failure ? (
        <Notice tone="error">{refused.failure.message}</Notice>
      ) : (
        claims.refusal && <Notice tone="info">{claims.refusal}</Notice>
      )}
    </div>
  );
}
