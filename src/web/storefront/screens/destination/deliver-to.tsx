import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useActionData, useLoaderData, useSearchParams } from "react-router";
import { PROVINCES } from "#domain/cuba/provinces.ts";
import { PICKUP_PLACE, placeValue } from "#domain/delivery/chosen-place.ts";
import { getShippingMethods } from "#web/api/checkout.ts";
import { apiContext } from "#web/api/client.ts";
import { chooseDestination } from "#web/api/destination.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure, SubmitButton } from "#web/ui/forms/checked-form.tsx";
import { SelectField } from "#web/ui/forms/fields.tsx";
import {
  type FormAction,
  type FormResult,
  formAction,
  returnPath,
  seeOther,
} from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { DeliveryPromise } from "../../parts/destination/delivery-promise.tsx";
import { useDestination } from "../../parts/destination/use-destination.ts";
import { PageMeta } from "../../parts/page-meta.tsx";
import styles from "./destination.module.css";
import { useDestinationTexts } from "./texts.ts";

async function load({ context }: LoaderFunctionArgs): Promise<{ hasPickup: boolean }> {
  const { data } = await getShippingMethods(context.get(apiContext));
  return { hasPickup: data.some(({ value, enabled }) => value === PICKUP_PLACE && enabled) };
}

const choose: FormAction = formAction(async (api, values) => {
  await chooseDestination(api, values.intent === "clear" ? "" : (values.place ?? ""));
  return seeOther(returnPath(values, "/deliver-to"));
});

export { choose as action, choose as clientAction, load as clientLoader, load as loader };

/** Every municipality is listed, so that a shopper learns that theirs is not served. */
export default function DeliverTo(): ReactNode {
  const t = useDestinationTexts();
  const { delivery, checkout, common, cart } = useTexts();
  const { hasPickup } = useLoaderData<typeof load>();
  const result = useActionData<FormResult>();
  const place = useDestination().destination?.place;
  const return_to = useSearchParams()[0].get("return_to") ?? "";
  return (
    <div className={`stack ${styles.page}`}>
      <PageMeta title={delivery.ask} isPrivate />
      <h1>{delivery.ask}</h1>
      {place && <DeliveryPromise />}
      <CheckedForm key={place} id="deliver-to" className="panel stack" result={result} draft={false} replace>
        <input type="hidden" name="return_to" value={return_to} />
        <SelectField name="place" label={t.place} hint={t.intro} defaultValue={result?.values.place ?? place}>
          <option value="">{checkout.choose}</option>
          {hasPickup && <option value={PICKUP_PLACE}>{delivery.pickup}</option>}
          {PROVINCES.map(({ name: province, municipalities }) => (
            <optgroup key={province} label={province}>
              {municipalities.map(({ name }) => (
                <option key={name} value={placeValue(province, name)}>
                  {name}
                </option>
              ))}
            </optgroup>
          ))}
        </SelectField>
        <FormFailure />
        <SubmitButton>{common.save}</SubmitButton>
        {place && (
          <button type="submit" className={button.secondary} name="intent" value="clear" formNoValidate>
            {t.clear}
          </button>
        )}
        <Link className={button.quiet} to={returnPath({ return_to }, "/shop")}>
          {cart.keepShopping}
        </Link>
      </CheckedForm>
    </div>
  );
}
