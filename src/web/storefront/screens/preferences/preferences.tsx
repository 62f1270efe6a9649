import type { ReactNode } from "react";
import { type ActionFunctionArgs, data, redirect, useActionData } from "react-router";
import { DATA_SAVER_COOKIE, LANGUAGE_COOKIE } from "#domain/store/cookies.ts";
import { isLanguage } from "#domain/text/language.ts";
import { ApiError, apiContext, attempt } from "#web/api/client.ts";
import { CSRF_FIELD, preferenceCookie } from "#web/api/cookies.ts";
import { changeCurrency } from "#web/api/store.ts";
import { csrfTokenContext } from "#web/document/page-client.server.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import {
  type FormReply,
  type FormResult,
  type FormValues,
  postsOnly,
  readForm,
  refusedForm,
  returnPath,
  seeOther,
} from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { MessagePage } from "../../parts/message-page.tsx";
import { keepingForm } from "../../state/checkout/kept-form.server.ts";
import { withoutPriceFilter } from "../../state/shop-filters.ts";

/** The cookie of a choice that the API has no part in. */
function chosenCookie({ language, data_saver }: FormValues): string | null {
  if (isLanguage(language)) return preferenceCookie(LANGUAGE_COOKIE, language);
  return data_saver === "on" || data_saver === "off" ? preferenceCookie(DATA_SAVER_COOKIE, data_saver) : null;
}

/** Where the switches of language, currency and data saver post. */
export async function action({ request, context }: ActionFunctionArgs): Promise<Response | FormReply> {
  const values = await readForm(request);
  // Without scripts the switches post checkout's own form, or a list's, so that it comes back as it was.
  const isCheckout = "order_key" in values;
  const back = isCheckout ? "/checkout" : returnPath(values, "text" in values ? "/list" : "/");
  const headers = new Headers(isCheckout ? keepingForm(request, values) : {});
  const refuse = (refusal: ApiError): FormReply => {
    const { language = "", data_saver = "" } = values;
    const reply = refusedForm({ language, data_saver, return_to: back }, refusal);
    return data(reply.data, { ...reply.init, headers });
  };
  // The store keeps no list, so a 307 has the browser post it again.
  const goBack = (path: string): Response =>
    values.text?.trim() ? redirect("/list", { status: 307, headers }) : seeOther(path, headers);
  const cookie = chosenCookie(values);
  if (cookie) {
    // No call to the API is made, so the token is checked here.
    const token = values[CSRF_FIELD]?.split(".")[0];
    if (!token || token !== context.get(csrfTokenContext)) return refuse(new ApiError(419));
    headers.append("Set-Cookie", cookie);
    return goBack(back);
  }
  const reply = await attempt(changeCurrency(context.get(apiContext), values.currency ?? ""));
  return reply instanceof ApiError ? refuse(reply) : goBack(withoutPriceFilter(back));
}

export const middleware: (typeof postsOnly)[] = [postsOnly];

/** Seen only when a posted change is refused. */
export default function RefusedPreference(): ReactNode {
  const t = useTexts();
  const result = useActionData<FormResult>();
  const { language, data_saver } = result?.values ?? {};
  const title = language
    ? t.layout.languageFailed
    : data_saver
      ? t.dataSaver.failed
      : t.layout.currencyFailed;
  return (
    <MessagePage icon="alert" title={title} text={result?.failure?.message}>
      <Link className={button.primary} to={returnPath(result?.values ?? {}, "/")}>
        {t.common.retry}
      </Link>
    </MessagePage>
  );
}
