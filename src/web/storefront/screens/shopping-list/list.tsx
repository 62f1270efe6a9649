import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import {
  type ActionFunctionArgs,
  useActionData,
  useLocation,
  useNavigation,
  useNavigationType,
  useSubmit,
} from "react-router";
import { apiContext } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import { CsrfField } from "#web/ui/forms/csrf-field.tsx";
import { TextArea } from "#web/ui/forms/fields.tsx";
import { type FormValues, readForm } from "#web/ui/forms/form-result.ts";
import { ReturnToField } from "#web/ui/forms/return-to.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { useTopOnChange } from "#web/ui/use-top-on-change.ts";
import { PageMeta } from "../../parts/page-meta.tsx";
import { sendPending } from "../../state/cart/cart-store.ts";
import { fillCartOnServer } from "../../state/cart/fill-on-server.ts";
import {
  arrivalOfDocument,
  draftedWith,
  keepText,
  markAdded,
  openListDraft,
} from "../../state/list-draft.ts";
import styles from "./list.module.css";
import { Review } from "./review.tsx";
import { type ListReply, type ListResult, submitList } from "./submit-list.ts";
import { useListTexts } from "./texts.ts";

export async function action({ request, context }: ActionFunctionArgs): Promise<ListReply> {
  return submitList(context.get(apiContext), await readForm(request));
}

export async function clientAction({ request, context }: ActionFunctionArgs): Promise<ListReply> {
  const posted = await readForm(request);
  if (posted.intent === "edit") keepText(posted.text ?? "");
  const drafted = draftedWith(posted.text ?? "");
  const values: FormValues = { ...drafted, ...posted };
  if (posted.intent === "edit" && drafted.key === "") values.key = "";
  const submit = (): Promise<ListReply> => submitList(context.get(apiContext), values);
  if (values.intent === "add") {
    const reply = await fillCartOnServer(values, submit);
    // The review keeps its place when it is sent, and the cart would open that far down.
    if (reply instanceof Response) scrollTo(0, 0);
    if (reply instanceof Response || "differences" in reply.data) markAdded();
    return reply;
  }
  // The review counts what the cart has already.
  await sendPending();
  return submit();
}

export default function ListPage(): ReactNode {
  const t = useListTexts();
  const { history } = useTexts();
  const result = useActionData<ListResult>();
  // A call that fails brings no review, and the one on the screen must stay.
  const [review, setReview] = useState(result?.review);
  const latest = result?.failure && !result.review ? review : result?.review;
  if (latest !== review) setReview(latest);
  useTopOnChange(result?.differences ? "added" : latest?.items.length ? "review" : "paste");

  return (
    <div className={`stack ${styles.page}`}>
      <PageMeta title={t.title} description={t.intro} />
      {result?.differences ? (
        <EmptyState icon="bag" heading="h1" title={t.differs}>
          <ul className="panel stack">
            {result.differences.map((difference, position) => (
              <li key={position}>{difference}</li>
            ))}
          </ul>
          <Link className={button.primary} to="/cart">
            {history.goToCart}
          </Link>
          {/* On this page the switches of language and currency post the form with this id. */}
          <form id="list" method="post" hidden>
            <CsrfField />
            <ReturnToField />
          </form>
        </EmptyState>
      ) : result && latest?.items.length ? (
        <Review review={latest} result={result} />
      ) : (
        <PasteForm result={result} />
      )}
    </div>
  );
}

function PasteForm({ result }: { result: ListResult | undefined }): ReactNode {
  const t = useListTexts();
  const isBusy = useNavigation().state !== "idle";
  const field = useRef<HTMLTextAreaElement>(null);
  const isReturn = useNavigationType() === "POP";
  // The router takes the first page of a document for a step back.
  const [isFirstPage] = useState(!useHydrated());
  const submit = useSubmit();

  const { search } = useLocation();
  const reviewed = useRef<FormValues>(undefined);

  const restore = useEffectEvent((typed: HTMLTextAreaElement) => {
    // What was pasted before scripts arrived is newer.
    if (typed.value) return keepText(typed.value);
    const draft = openListDraft(isFirstPage ? arrivalOfDocument() : isReturn ? "return" : "link");
    typed.value = draft?.values.text ?? "";
    if (draft?.stage !== "paste") reviewed.current = draft?.values;
  });
  useEffect(() => {
    if (field.current) restore(field.current);
  }, []);

  const reopenReview = useEffectEvent(() => {
    if (reviewed.current) void submit(reviewed.current, { method: "post", replace: true });
  });
  // After a change of currency, the notice leaves the address, which cancels a call on its way.
  useEffect(() => reopenReview(), [search]);

  return (
    <>
      <h1>{t.title}</h1>
      <p>{t.intro}</p>
      <CheckedForm id="list" draft={false} className="panel stack" result={result}>
        {result?.review && <Notice tone="error">{t.noItems}</Notice>}
        {result?.values.key && <input type="hidden" name="key" value={result.values.key} />}
        <TextArea
          ref={field}
          onInput={({ currentTarget }) => keepText(currentTarget.value)}
          name="text"
          label={t.list}
          hint={t.limits}
          placeholder={t.example}
          rows={9}
        />
        <FormFailure />
        <button type="submit" className={button.primary} disabled={isBusy}>
          {t.read}
        </button>
      </CheckedForm>
    </>
  );
}
