import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useActionData, useLoaderData, useSearchParams } from "react-router";
import type { Beneficiary } from "#contract/beneficiaries.ts";
import { getBeneficiaries } from "#web/api/beneficiaries.ts";
import { apiContext } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { orLogin } from "../../parts/loaders/or-login.ts";
import { withSavedCopy } from "../../parts/loaders/with-saved-copy.ts";
import { PageMeta } from "../../parts/page-meta.tsx";
import styles from "./beneficiaries.module.css";
import { DeleteDialog, PeopleList } from "./people-list.tsx";
import { PersonForm } from "./person-form.tsx";
import { LIST_PATH, submitBeneficiary } from "./submit.ts";
import { usePeopleTexts } from "./texts.ts";

async function load({ request, context }: LoaderFunctionArgs): Promise<Beneficiary[]> {
  return (await orLogin(getBeneficiaries(context.get(apiContext)), request)).data.data;
}

export const clientLoader: typeof load = withSavedCopy(load);

export { load as loader, submitBeneficiary as action, submitBeneficiary as clientAction };

/** The address says what is open, `?edit=new`, `?edit=7` or `?delete=7`, so that links do it without scripts. */
export default function Beneficiaries(): ReactNode {
  const t = usePeopleTexts();
  const { account, beneficiaries } = useTexts();
  const people = useLoaderData<Beneficiary[]>();
  const result = useActionData<FormResult>();
  const [query] = useSearchParams();
  const named = (parameter: string): Beneficiary | undefined =>
    people.find(({ id }) => String(id) === query.get(parameter));
  const [edited, doomed] = [named("edit"), named("delete")];

  if (edited || query.get("edit") === "new" || (result && query.has("edit"))) {
    const title = edited ? beneficiaries.editTitle : beneficiaries.add;
    return (
      <div className={`stack ${styles.page}`}>
        <PageMeta title={title} isPrivate />
        <h1>{title}</h1>
        <PersonForm key={query.get("edit")} person={edited} result={result} />
      </div>
    );
  }
  const add = (
    <Link className={button.primary} to={`${LIST_PATH}?edit=new`}>
      <Icon name="plus" size={18} /> {beneficiaries.add}
    </Link>
  );
  return (
    <div className={`stack ${styles.page}`}>
      <PageMeta title={account.beneficiaries} isPrivate />
      {query.has("edit") && <Notice tone="info">{t.gone}</Notice>}
      {people.length === 0 ? (
        <EmptyState icon="user" heading="h1" title={t.empty} text={t.emptyHelp}>
          {add}
        </EmptyState>
      ) : (
        <>
          <h1>{account.beneficiaries}</h1>
          <p>{t.intro}</p>
          <p>{add}</p>
          <PeopleList people={people} />
        </>
      )}
      {doomed && <DeleteDialog person={doomed} result={result} />}
    </div>
  );
}
