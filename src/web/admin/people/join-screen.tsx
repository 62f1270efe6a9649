import type { ReactNode } from "react";
import { data, type LoaderFunctionArgs, redirectDocument, useActionData, useLoaderData } from "react-router";
import type { CourierLink } from "#contract/accounts.ts";
import { getSessionUser } from "#web/api/accounts.ts";
import { ApiError, apiContext, attempt } from "#web/api/client.ts";
import { getStoreInfo } from "#web/api/store.ts";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { CheckedForm, FormFailure, SubmitButton } from "#web/ui/forms/checked-form.tsx";
import { type FormResult, formAction } from "#web/ui/forms/form-result.ts";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { checkCourierLink, logInByLink } from "./api.ts";
import styles from "./people.module.css";
import { usePeopleTexts } from "./texts.ts";

const SHEET = "/admin/deliveries";

interface JoinData {
  /** Null when the link is no good. */
  courier: CourierLink | null;
  /** Whoever is logged in here already. */
  userName?: string;
  storeName: string;
  accent: string;
}

/** Opening the page spends nothing, since a chat fetches it for its preview. */
async function load({
  params,
  context,
}: LoaderFunctionArgs): Promise<Response | ReturnType<typeof data<JoinData>>> {
  const api = context.get(apiContext);
  const [link, user, { data: info }] = await Promise.all([
    attempt(checkCourierLink(api, params.token ?? "")),
    getSessionUser(api),
    getStoreInfo(api),
  ]);
  if (link instanceof ApiError && ![404, 422].includes(link.status)) throw link;
  const courier = link instanceof ApiError ? null : link;
  // The message in the chat is how a courier finds the way back.
  if (user?.role === "courier" && (courier ?? user).id === user.id) return redirectDocument(SHEET, 303);
  const shown = { courier, userName: user?.name, storeName: info.store_name, accent: info.accent_color };
  return data(shown, { status: courier ? 200 : 404 });
}

const submit = formAction(async (api, _, { params }) => {
  await logInByLink(api, params.token ?? "");
  return redirectDocument(SHEET, 303);
});

export { load as loader, load as clientLoader, submit as action, submit as clientAction };

export function headers(): HeadersInit {
  return { "Cache-Control": "private, no-store" };
}

/** A lost reply must leave the button on the screen. */
export function shouldRevalidate({ actionStatus }: { actionStatus?: number }): boolean {
  return actionStatus !== 503;
}

export default function JoinScreen(): ReactNode {
  const o = usePeopleTexts().join;
  const { courier, userName, storeName, accent } = useLoaderData<JoinData>();
  const result = useActionData<FormResult>();
  return (
    <main
      className={`page ${styles.join}`}
      data-hydrated={useHydrated()}
      style={{ ["--accent" as string]: accent }}
    >
      <title>{`${o.title} · ${storeName}`}</title>
      <meta name="robots" content="noindex" />
      {courier ? (
        <EmptyState heading="h1" icon="truck" title={o.hello(courier.name)} text={o.text(storeName)}>
          {userName && <Notice tone="info">{o.otherUser(userName, courier.name)}</Notice>}
          <CheckedForm id="join" className="stack" result={result} replace>
            <FormFailure />
            <SubmitButton>{o.enter}</SubmitButton>
          </CheckedForm>
        </EmptyState>
      ) : (
        <EmptyState heading="h1" icon="alert" title={o.dead} text={o.askAgain(storeName)} />
      )}
    </main>
  );
}
