import { and, desc, eq, type SQL } from "drizzle-orm";
import type {
  Beneficiary,
  BeneficiaryChange,
  BeneficiaryInput,
  SavedAddress,
} from "#contract/beneficiaries.ts";
import type { Page } from "#contract/envelopes.ts";
import { fieldMessages } from "#contract/field-messages.ts";
import type { PageQuery } from "#contract/fields.ts";
import { findMunicipality, findProvince } from "#domain/cuba/divisions.ts";
import { formatPhone } from "#domain/cuba/phone.ts";
import { BENEFICIARIES_PER_PAGE, MAX_BENEFICIARIES } from "#domain/store/limits.ts";
import type { Language } from "#domain/text/language.ts";
import { givenName } from "#domain/text/person-name.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { lockUser } from "../accounts/access.ts";
import type { UserRow } from "../accounts/tables.ts";
import { beneficiaryMessages } from "./messages.ts";
import { type BeneficiaryRow, beneficiaries } from "./tables.ts";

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

/** Someone else's beneficiary is treated as one that does not exist. */
function isOwn(user: UserRow, id: number): SQL | undefined {
  return and(eq(beneficiaries.userId, user.id), eq(beneficiaries.id, id));
}

/** Holds the row until the transaction ends, so that it is not deleted meanwhile. */
export async function lockBeneficiary(
  tx: Db,
  user: UserRow,
  id: number,
): Promise<BeneficiaryRow | undefined> {
  const [row] = await tx.select().from(beneficiaries).where(isOwn(user, id)).for("update");
  return row;
}

export async function pageOfBeneficiaries(
  db: Db,
  user: UserRow,
  query: PageQuery,
  language: Language,
): Promise<Page<Beneficiary>> {
  const window = pageWindow(query, BENEFICIARIES_PER_PAGE);
  const own = eq(beneficiaries.userId, user.id);
  const rows = await db
    .select()
    .from(beneficiaries)
    .where(own)
    .orderBy(desc(beneficiaries.id))
    .limit(window.limit)
    .offset(window.offset);
  return toPage(rows.map(presentBeneficiary), await db.$count(beneficiaries, own), window, language);
}

/** Any place in Cuba will do: whether the store delivers there is checked when an order is placed. */
function officialPlace(
  typedProvince: string | null | undefined,
  typedMunicipality: string | null | undefined,
): Omit<SavedAddress, "address"> {
  if (!typedProvince) {
    if (typedMunicipality) throw fieldRefusal("province", fieldMessages.required);
    return { province: null, municipality: null };
  }
  const province = findProvince(typedProvince);
  if (!province) throw fieldRefusal("province", beneficiaryMessages.unknownProvince);
  if (!typedMunicipality) return { province: province.name, municipality: null };
  const municipality = findMunicipality(province, typedMunicipality);
  if (!municipality) throw fieldRefusal("municipality", beneficiaryMessages.unknownMunicipality);
  return { province: province.name, municipality: municipality.name };
}

function columnsOf(input: BeneficiaryInput, before?: SavedAddress): Omit<BeneficiaryRow, "id" | "userId"> {
  return {
    name: givenName(input.name, input.last_name),
    lastName: input.last_name,
    phone: input.phone_number,
    email: input.email,
    identifier: input.identifier,
    ...officialPlace(input.province ?? before?.province, input.municipality ?? before?.municipality),
    address: input.address ?? before?.address ?? null,
  };
}

function hasDetails(row: Record<string, unknown>, details: Partial<BeneficiaryRow>): boolean {
  return Object.entries(details).every(([column, value]) => value === null || row[column] === value);
}

/** Someone who is saved already with all these details is given back, so that a repeat adds nobody. */
export function addBeneficiary(db: Db, user: UserRow, input: BeneficiaryInput): Promise<BeneficiaryRow> {
  const values = { userId: user.id, ...columnsOf(input) };
  return db.transaction(async (tx) => {
    // One addition at a time for each user, or two could pass the limit together.
    await lockUser(tx, user);
    const saved = await tx.select().from(beneficiaries).where(eq(beneficiaries.userId, user.id));
    const twin = saved.find((row) => hasDetails(row, values));
    if (twin) return twin;
    if (saved.length >= MAX_BENEFICIARIES) {
      throw fieldRefusal("beneficiaries", beneficiaryMessages.tooMany);
    }
    return onlyRow(await tx.insert(beneficiaries).values(values).returning());
  });
}

export function changeBeneficiary(
  db: Db,
  user: UserRow,
  id: number,
  input: BeneficiaryChange,
): Promise<BeneficiaryRow> {
  return db.transaction(async (tx) => {
    const before = await lockBeneficiary(tx, user, id);
    if (!before) throw new Refusal(404, beneficiaryMessages.notFound);
    const columns = columnsOf(input, input.replaces_address ? undefined : before);
    return onlyRow(await tx.update(beneficiaries).set(columns).where(isOwn(user, id)).returning());
  });
}

export async function removeBeneficiary(db: Db, user: UserRow, id: number): Promise<void> {
  const removed = await db.delete(beneficiaries).where(isOwn(user, id)).returning({ id: beneficiaries.id });
  if (removed.length === 0) throw new Refusal(404, beneficiaryMessages.notFound);
}
