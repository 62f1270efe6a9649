import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useActionData, useLoaderData, useSearchParams } from "react-router";
import { PROVINCES } from "#domain/cuba/provinces.ts";
import { PICKUP_PLACE, placeValue } from "#domain/delivery/chosen-place.ts";
import { getCheckoutLists } from "#web/api/checkout.ts";
import { apiContext } from "#web/api/client.ts";
import { chooseDestination } from "#web/api/destination.ts";
import { PROMISE_ID } from "#web/document/data-saver/page-parts.ts";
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

async function load({ context }: LoaderFunctionArgs): Promise<{ hasPickup: boolean; served: string[] }> {
  const { shipping_methods, tariff } = (await getCheckoutLists(context.get(apiContext))).data;
  return {
    hasPickup: shipping_methods.some(({ value, enabled }) => value === PICKUP_PLACE && enabled),
    served: tariff.map(({ province }) => province),
  };
}

const choose: FormAction = formAction(async (api, values) => {
  await chooseDestination(api, values.intent === "clear" ? "" : (values.place ?? ""));
  // On a phone, the answer is below the first screen of the page that asked.
  return seeOther(
    returnPath({ return_to: values.return_to ? `${values.return_to}#${PROMISE_ID}` : "" }, "/deliver-to"),
  );
});

export { choose as action, choose as clientAction, load as clientLoader, load as loader };

/** Every municipality is listed, so that a shopper learns that theirs is not served. Served provinces come first. */
export default function DeliverTo(): ReactNode {
  const t = useDestinationTexts();
  const { delivery, checkout, common, cart } = useTexts();
  const { hasPickup, served } = useLoaderData<typeof load>();
  const provinces = [...PROVINCES].sort(
    (a, b) => Number(served.includes(b.name)) - Number(served.includes(a.name)),
  );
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
          {provinces.map(({ name: province, municipalities }) => (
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
