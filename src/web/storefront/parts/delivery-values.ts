import type { CheckoutDefaults } from "#contract/checkout.ts";
import { placeValue } from "#domain/delivery/chosen-place.ts";
import { ApiError } from "#web/api/client.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";

export function ownDetails(account: CheckoutDefaults | null): FormValues {
  if (!account) return {};
  const { province, municipality, address } = account.own_address;
  return {
    beneficiary_name: account.name,
    beneficiary_lastname: account.last_name ?? "",
    beneficiary_phone: account.phone?.startsWith("+53") ? account.phone : "",
    beneficiary_email: account.email ?? "",
    place: placeValue(province, municipality),
    address: address ?? "",
  };
}

export function deliveryOf({
  _token,
  key,
  notify_email,
  with_details,
  place = "",
  ...typed
}: FormValues): FormValues | null {
  const [province = "", municipality = ""] = place.split("|");
  return with_details ? { ...typed, province, municipality } : null;
}

export function underFields({ status, body }: ApiError): ApiError {
  const errors = Object.entries(body.errors ?? {}).map(([name, texts]) => [
    name.replace("delivery.", "").replace(/^(province|municipality)$/, "place"),
    texts,
  ]);
  return new ApiError(status, { message: body.message, errors: Object.fromEntries(errors) });
}
