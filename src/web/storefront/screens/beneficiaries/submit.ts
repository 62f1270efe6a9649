import { deleteBeneficiary, getBeneficiaries, saveBeneficiary } from "#web/api/beneficiaries.ts";
import { type ApiClient, ApiError, attempt, unlessGone } from "#web/api/client.ts";
import type { Texts } from "#web/i18n/texts.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import { type FormAction, type FormValues, formAction, seeOther } from "#web/ui/forms/form-result.ts";
import { underFields } from "../../parts/delivery-values.ts";
import { orLogin } from "../../parts/loaders/or-login.ts";
import { findTwin } from "../../state/checkout/recipients.ts";

export const LIST_PATH = "/beneficiaries";

type Outcome = Promise<keyof Texts["notices"]>;

async function remove(api: ApiClient, id: number): Outcome {
  await deleteBeneficiary(api, id).catch(unlessGone);
  return "beneficiaryDeleted";
}

async function save(api: ApiClient, { _token, person, place = "", ...typed }: FormValues): Outcome {
  const [province = "", municipality = ""] = place.split("|");
  const fields = { ...typed, province, municipality };
  const id = Number(person) || findTwin((await getBeneficiaries(api)).data.data, typed)?.id;
  if (id) {
    try {
      await saveBeneficiary(api, id, { ...fields, replaces_address: Boolean(person) });
      return "beneficiaryUpdated";
    } catch (error) {
      // Deleted elsewhere meanwhile. Whoever has just typed their details wants them saved.
      unlessGone(error);
    }
  }
  await saveBeneficiary(api, undefined, fields);
  return "beneficiaryCreated";
}

export const submitBeneficiary: FormAction = formAction(async (api, values, { request }) => {
  const work = values.intent === "delete" ? remove(api, Number(values.person)) : save(api, values);
  const outcome = await attempt(orLogin(work, request));
  if (outcome instanceof ApiError) throw underFields(outcome);
  return seeOther(withNotice(LIST_PATH, outcome));
});
