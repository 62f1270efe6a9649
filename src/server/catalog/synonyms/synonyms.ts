import { randomUUID } from "node:crypto";
import { desc, eq } from "drizzle-orm";
import type { SynonymGroup } from "#contract/admin/synonyms.ts";
import { MAX_OWN_SYNONYM_GROUPS } from "#domain/store/settings-limits.ts";
import { BUILT_IN_SYNONYMS } from "#domain/synonyms/built-in.ts";
import { fold } from "#domain/text/text.ts";
import { type Author, changedFields, type Described, logChange } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion, versioned } from "#server/platform/http/versions.ts";
import { lockSettings } from "#server/terms/settings/row.ts";
import { synonymGroups } from "./tables.ts";

function presentGroup(key: string, words: string[]): SynonymGroup {
  return versioned({ key, words, is_built_in: Object.hasOwn(BUILT_IN_SYNONYMS, key) });
}

/** The groups in force: the merchant's own, then the built-in ones as the merchant left them. */
export async function loadSynonyms(db: Db): Promise<SynonymGroup[]> {
  const rows = await db.select().from(synonymGroups).orderBy(desc(synonymGroups.id));
  const stored = rows.map(({ key, words }) => presentGroup(key, words));
  const builtIn = Object.entries(BUILT_IN_SYNONYMS).map(
    ([key, words]) => stored.find((group) => group.key === key) ?? presentGroup(key, words),
  );
  return [...stored.filter((group) => !group.is_built_in), ...builtIn].filter(
    ({ words }) => words.length > 0,
  );
}

const MESSAGES = {
  gone: { es: "Ese grupo de sinónimos ya no existe.", en: "That group of synonyms no longer exists." },
  repeated: {
    es: "Ya hay un grupo con todas esas palabras.",
    en: "There is already a group with all those words.",
  },
  tooMany: {
    es: `Puedes añadir ${MAX_OWN_SYNONYM_GROUPS} grupos como máximo. Quita uno primero.`,
    en: `You can add ${MAX_OWN_SYNONYM_GROUPS} groups at most. Remove one first.`,
  },
};

const describe = (words: string[]): Described => [
  [{ es: "Palabras", en: "Words" }, words.join(", ") || null],
];

/** `choose` gives the group as it stands, or refuses. */
function writeGroup(
  db: Db,
  author: Author,
  words: string[],
  choose: (groups: SynonymGroup[]) => SynonymGroup,
): Promise<SynonymGroup> {
  return db.transaction(async (tx) => {
    await lockSettings(tx);
    const before = choose(await loadSynonyms(tx));
    const { key } = before;
    const fields = changedFields(describe(before.words), describe(words));
    if (fields.length === 0) return before;
    if (words.length === 0 && !before.is_built_in)
      await tx.delete(synonymGroups).where(eq(synonymGroups.key, key));
    else
      await tx
        .insert(synonymGroups)
        .values({ key, words })
        .onConflictDoUpdate({ target: synonymGroups.key, set: { words } });
    const summary = { es: "Cambió los sinónimos del buscador", en: "Changed the search synonyms" };
    await logChange(tx, author, { area: "settings", summary, fields });
    return presentGroup(key, words);
  });
}

export function addGroup(db: Db, author: Author, words: string[]): Promise<SynonymGroup> {
  return writeGroup(db, author, words, (groups) => {
    const isCovered = groups.some((group) =>
      words.every((word) => group.words.map(fold).includes(fold(word))),
    );
    if (isCovered) throw fieldRefusal("words", MESSAGES.repeated);
    if (groups.filter((group) => !group.is_built_in).length >= MAX_OWN_SYNONYM_GROUPS)
      throw fieldRefusal("words", MESSAGES.tooMany);
    return presentGroup(randomUUID(), []);
  });
}

/** An empty list of words removes the group. */
export function replaceGroup(
  db: Db,
  author: Author,
  key: string,
  { words, version }: { words: string[]; version: string },
): Promise<SynonymGroup> {
  return writeGroup(db, author, words, (groups) => {
    const group = groups.find((other) => other.key === key);
    if (!group) throw new Refusal(404, MESSAGES.gone);
    requireVersion(version, group);
    return group;
  });
}
