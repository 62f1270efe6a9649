import type { ActionFunctionArgs } from "react-router";
import { unlessGone } from "#web/api/already-gone.ts";
import { deleteBeneficiary, getBeneficiaries, saveBeneficiary } from "#web/api/beneficiaries.ts";
import { type ApiClient, ApiError, apiContext, attempt } from "#web/api/client.ts";
import type { Texts } from "#web/i18n/texts.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import { type FormReply, type FormValues, readForm, refusedForm } from "#web/ui/forms/form-result.ts";
import { seeOther } from "#web/ui/forms/return-to.tsx";
import { orLogin } from "../account/or-login.ts";
import { findTwin } from "../checkout/recipients.ts";
import { underFields } from "../shared-cart/delivery-values.ts";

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

export async function submitBeneficiary({
  request,
  context,
}: ActionFunctionArgs): Promise<Response | FormReply> {
  const api = context.get(apiContext);
  const values = await readForm(request);
  const work = values.intent === "delete" ? remove(api, Number(values.person)) : save(api, values);
  const outcome = await attempt(orLogin(work, request));
  return outcome instanceof ApiError
    ? refusedForm(values, underFields(outcome))
    : seeOther(withNotice(LIST_PATH, outcome));
}
