import type { ReactNode } from "react";
import {
  type ActionFunctionArgs,
  data,
  Form,
  type LoaderFunctionArgs,
  useActionData,
  useNavigation,
  useParams,
} from "react-router";
import { type ApiClient, apiContext } from "#web/api/client.ts";
import { confirmSubscription, endSubscription } from "#web/api/newsletter.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CsrfField } from "#web/ui/forms/csrf-field.tsx";
import { readForm } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { MessagePage } from "../../parts/message-page.tsx";
import { ADDRESS_FIELD, type Outcome, outcomeOf, signUp } from "../../parts/newsletter/sign-up.ts";
import { SignUpForm } from "../../parts/newsletter/sign-up-form.tsx";

type Result = Outcome & { typed: string };

/** Opening a mail's link changes nothing, because mail scanners open links too. The button does. */
function load({ params: { step, token } }: LoaderFunctionArgs): null {
  if (step && !(token && ["confirm", "unsubscribe"].includes(step))) throw data(null, { status: 404 });
  return null;
}

function followLink(api: ApiClient, step: string, token: string): Promise<Outcome> {
  return outcomeOf((step === "unsubscribe" ? endSubscription : confirmSubscription)(api, token));
}

async function act({
  request,
  params,
  context,
}: ActionFunctionArgs): Promise<ReturnType<typeof data<Result>>> {
  const api = context.get(apiContext);
  const typed = (await readForm(request))[ADDRESS_FIELD] ?? "";
  const { step, token = "" } = params;
  const outcome = await (step ? followLink(api, step, token) : signUp(api, typed));
  return data({ ...outcome, typed }, { status: outcome.status });
}

export { act as action, act as clientAction, load as loader, load as clientLoader };

/** Where a mail's links lead, and where the footer's form lands without scripts. */
export default function Newsletter(): ReactNode {
  const { newsletter: t, common } = useTexts();
  const result = useActionData<Result>();
  const { step } = useParams();
  const isSending = useNavigation().state === "submitting";
  const isLeaving = step === "unsubscribe";
  const title = isLeaving ? t.stopOffers : t.title;
  // A confirmation link that has lapsed is mended by signing up again.
  const asksAddress = !step || (!isLeaving && result?.status === 404);

  return (
    <MessagePage icon={result?.isDone ? "check" : "mail"} title={title}>
      {result && (
        <Notice tone={result.isDone ? "success" : "error"} autoFocus>
          {result.message ?? t.failed}
        </Notice>
      )}
      {result?.isDone && (
        <Link className={button.primary} to="/shop">
          {common.goToShop}
        </Link>
      )}
      {!result?.isDone && asksAddress && <SignUpForm typed={result?.typed} hasOwnTitle={false} />}
      {!result?.isDone && !asksAddress && (
        <Form method="post">
          <CsrfField />
          <button type="submit" className={button.primary} disabled={isSending}>
            {isLeaving ? t.unsubscribe : t.confirm}
          </button>
        </Form>
      )}
    </MessagePage>
  );
}
