import type { ReactNode } from "react";
import { useActionData, useLoaderData, useSearchParams } from "react-router";
import type { AdminClaim } from "#contract/admin/claims.ts";
import { CLAIM_ANSWERS } from "#domain/orders/claims.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { showAmount } from "../../amounts.ts";
import { reloadAfterConflict } from "../../ui/admin-action.ts";
import { useAdmin } from "../../ui/admin-data.ts";
import { adminLoader } from "../../ui/admin-loader.ts";
import ui from "../../ui/admin-ui.module.css";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { WhatsAppLink } from "../../ui/whatsapp-link.tsx";
import { billOf } from "../bill.ts";
import { useReturnTexts } from "../returns/texts.ts";
import { answerAction } from "./answer-action.ts";
import { ANSWER_FORMS } from "./answer-forms.tsx";
import { CLAIMS_PATH, claimPath, getClaim } from "./api.ts";
import styles from "./claims.module.css";
import { useClaimTexts } from "./texts.ts";

const load = adminLoader(
  async (api, { params: { id = "" }, query }) => (await getClaim(api, id, query.has("refunded"))).data,
);

export {
  answerAction as action,
  answerAction as clientAction,
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
};

interface Props {
  claim: AdminClaim;
}

function Report({ claim }: Props): ReactNode {
  const o = useClaimTexts();
  const t = useTexts().order;
  const { order, text, pictures } = claim;
  const refunded = billOf(order).waived;
  // So that nothing is made up for twice.
  const earlier = [
    ...order.changes.map((change) => change.text),
    ...order.claims
      .filter(({ id, answer }) => id !== claim.id && answer !== "refund")
      .map((other) => `${other.summary}. ${other.outcome}`),
    ...(refunded > 0 ? [o.refundedBefore(showAmount(refunded, order.currency))] : []),
  ];
  return (
    <section className="panel stack">
      <div>
        <h2>{claim.summary}</h2>
        <p className="muted">
          {order.buyer_name && `${order.buyer_name} · `}
          <HavanaTime instant={claim.at} />
        </p>
      </div>
      {text && <p className={styles.words}>{text}</p>}
      {pictures.length > 0 && (
        <div className={styles.photos}>
          {pictures.map((url, place) => (
            <a key={url} href={url} target="_blank" rel="noreferrer">
              <img src={url} alt={o.photo(place + 1)} loading="lazy" />
            </a>
          ))}
        </div>
      )}
      {!claim.answer && earlier.length > 0 && (
        <div>
          <h3>{o.earlier}</h3>
          {earlier.map((line, place) => (
            <p key={place}>{line}</p>
          ))}
        </div>
      )}
      <div className={ui.actions}>
        <Link className={button.secondary} to={`/admin/orders/${order.id}`}>
          {t.title(order.reference)}
        </Link>
        {order.buyer?.is_mobile && (
          <WhatsAppLink href={`/api${claimPath(claim.id)}/whatsapp`}>{o.tell}</WhatsAppLink>
        )}
      </div>
    </section>
  );
}

function Outcome({ claim }: Props): ReactNode {
  const o = useClaimTexts();
  const t = useTexts().order;
  const { dueBack } = useReturnTexts();
  const { info, user } = useAdmin();
  const failure = useActionData<FormResult>()?.failure;
  const { order, replacement, voucher, answered_at } = claim;
  return (
    <section className="panel stack">
      {failure && <Notice tone="error">{failure.message}</Notice>}
      <div>
        <p className={styles.words}>
          <b>{claim.outcome}</b>
        </p>
        <p className="muted">
          {claim.answered_by} · {answered_at && <HavanaTime instant={answered_at} />}
        </p>
      </div>
      {replacement && (
        <Link className={button.secondary} to={`/admin/orders/${replacement.id}`}>
          {t.title(replacement.reference)}
        </Link>
      )}
      {voucher && user.role === "owner" && (
        <>
          <TaskLink task="withdraw" look="secondary">
            {o.withdraw}
          </TaskLink>
          <TaskDialog task="withdraw" title={o.withdrawTitle} submitLabel={o.withdraw} isQuestion>
            <input type="hidden" name="code" value={voucher.code} />
            <p>{o.withdrawText}</p>
          </TaskDialog>
        </>
      )}
      {order.refundDue > 0 && (
        <Link className={button.secondary} to={`/admin/orders/${order.id}`}>
          {dueBack} {showAmount(order.refundDue, order.currency)}
        </Link>
      )}
      {order.buyer && !order.erasure_requested && !(info.sends_mail && order.has_email) && (
        <Notice tone="info">{o.noMail}</Notice>
      )}
    </section>
  );
}

function Answering({ claim }: Props): ReactNode {
  const o = useClaimTexts();
  const wanted = useSearchParams()[0].get("answer");
  const chosen = CLAIM_ANSWERS.find((kind) => kind === wanted);
  const Form = chosen && ANSWER_FORMS[chosen];
  return (
    <section className="stack">
      <h2>{o.question}</h2>
      {claim.is_reopened && <Notice tone="info">{claim.outcome}</Notice>}
      <div className={`${ui.chips} ${styles.answers}`}>
        {CLAIM_ANSWERS.map((kind) => (
          <Link key={kind} to={`?answer=${kind}`} aria-current={kind === chosen} replace preventScrollReset>
            {o.answers[kind]}
          </Link>
        ))}
      </div>
      {Form && <Form claim={claim} />}
    </section>
  );
}

export default function ClaimScreen(): ReactNode {
  const o = useClaimTexts();
  const claim = useLoaderData<AdminClaim>();
  return (
    <>
      <ScreenHead title={o.one} back={{ to: CLAIMS_PATH, label: o.title }} />
      <div className={ui.columns}>
        <Report claim={claim} />
        {claim.answer ? <Outcome claim={claim} /> : <Answering claim={claim} />}
      </div>
    </>
  );
}
