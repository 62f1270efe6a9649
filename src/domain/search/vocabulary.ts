import { ENGLISH_GOODS, isEverydayGood, SPANISH_GOODS } from "./goods.ts";
import { Lookup } from "./lookup.ts";
import { WEIGHT } from "./weights.ts";
import { rootsOf, soundOf, stemOf } from "./word-forms.ts";

/** A word in its singular and plural, and the products that have it. */
export interface Entry {
  stem: string;
  /** Products, by their place in the index and in that order, and beside each the word's weight in it. */
  places: number[];
  weights: number[];
  isEveryday: boolean;
  /** Stands in a name, a category, a synonym or the lexicon, so a misspelling may be taken for it. */
  isTelling: boolean;
  isInName: boolean;
  /** Counted, so that the word and its flags go with their last use. */
  uses: { all: number; telling: number; inName: number };
}

export interface Vocabulary {
  spellings: Map<string, { entry: Entry; uses: number }>;
  byStem: Map<string, Entry>;
  bySpelling: Lookup<Entry>;
  /** These two have only the telling words. */
  bySound: Lookup<Entry>;
  byRoot: Lookup<Entry>;
}

/** A word that is in no product is known as well as a category's word is. */
export const LISTED_WEIGHT: number = WEIGHT.category;

function entryFor({ byStem }: Vocabulary, stem: string): Entry {
  let entry = byStem.get(stem);
  if (!entry) {
    const [isEveryday, uses] = [isEverydayGood(stem), { all: 0, telling: 0, inName: 0 }];
    entry = { stem, places: [], weights: [], isEveryday, isTelling: false, isInName: false, uses };
    byStem.set(stem, entry);
  }
  return entry;
}

function countStem(vocabulary: Vocabulary, entry: Entry, weight: number, step: 1 | -1): void {
  const { stem, uses } = entry;
  uses.all += step;
  if (uses.all === 0) vocabulary.byStem.delete(stem);
  if (weight > WEIGHT.category) uses.inName += step;
  if (weight > WEIGHT.description) uses.telling += step;
  entry.isInName = uses.inName > 0;
  if (entry.isTelling === uses.telling > 0) return;
  entry.isTelling = uses.telling > 0;
  const action = entry.isTelling ? "add" : "remove";
  vocabulary.bySound[action](soundOf(stem), entry);
  for (const root of rootsOf(stem)) vocabulary.byRoot[action](root, entry);
}

/** Counts one use of a word at this weight, or takes one back. */
export function countWord(vocabulary: Vocabulary, word: string, weight: number, step: 1 | -1): Entry {
  const { spellings, bySpelling } = vocabulary;
  let spelling = spellings.get(word);
  if (!spelling) {
    spelling = { entry: entryFor(vocabulary, stemOf(word)), uses: 0 };
    spellings.set(word, spelling);
    bySpelling.add(word, spelling.entry);
  }
  spelling.uses += step;
  if (spelling.uses === 0) {
    spellings.delete(word);
    bySpelling.remove(word, spelling.entry);
  }
  countStem(vocabulary, spelling.entry, weight, step);
  return spelling.entry;
}

/** With the everyday goods, which are known whether or not they are stocked. */
export function createVocabulary(): Vocabulary {
  const vocabulary: Vocabulary = {
    spellings: new Map(),
    byStem: new Map(),
    bySpelling: new Lookup(),
    bySound: new Lookup(),
    byRoot: new Lookup(),
  };
  for (const stem of [...SPANISH_GOODS, ...ENGLISH_GOODS])
    countStem(vocabulary, entryFor(vocabulary, stem), LISTED_WEIGHT, 1);
  return vocabulary;
}
