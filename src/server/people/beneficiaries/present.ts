import type { Beneficiary } from "#contract/beneficiaries.ts";
import { formatPhone } from "#domain/cuba/phone.ts";
import { givenName } from "#domain/text/person-name.ts";
import type { BeneficiaryRow } from "./tables.ts";

export function presentBeneficiary(row: BeneficiaryRow): Beneficiary {
  return {
    id: row.id,
    name: givenName(row.name, row.lastName),
    last_name: row.lastName,
    phone_number: row.phone,
    phoneFormatted: formatPhone(row.phone),
    email: row.email,
    identifier: row.identifier,
    province: row.province,
    municipality: row.municipality,
    address: row.address,
  };
}
