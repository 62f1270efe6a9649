import { findTypos, isWithinTypos } from "./typos.ts";
import type { Entry, Vocabulary } from "./vocabulary.ts";
import { isDiminutive, rootsOf, soundOf, stemOf } from "./word-forms.ts";

/** A word of the vocabulary that a typed word may stand for. */
export interface Reading {
  entry: Entry;
  likeness: number;
  /** When false, what the reading finds only might interest the shopper. */
  isSure: boolean;
}

export const LIKENESS = { same: 1, sound: 0.85, form: 0.8, typo: 0.75, start: 0.7, guess: 0.5 };

export const MAX_WORD_LENGTH = 28;

const readAs = (entries: Entry[], likeness: number, isSure: (entry: Entry) => boolean): Reading[] =>
  entries.map((entry) => ({ entry, likeness, isSure: isSure(entry) }));

const hasSure = (readings: Reading[]): boolean => readings.some(({ isSure }) => isSure);

/** Corrections, from the likeliest to the boldest. The first that is sure ends the hunt. */
function corrections({ byStem, bySpelling, bySound }: Vocabulary, word: string, sound: string): Reading[] {
  const stem = stemOf(word);
  const typosIn = (typed: string, known: Map<string, Entry | Entry[]>, mayBeSure: boolean): Reading[] =>
    findTypos(typed, known).flatMap(({ found, isLikely }) =>
      readAs(
        [found].flat().filter((entry) => entry.isTelling && stem.length - entry.stem.length < 3),
        LIKENESS.typo,
        () => isLikely && mayBeSure,
      ),
    );
  const attempts = [
    () => typosIn(word, bySpelling.lists, true),
    () => typosIn(stem, byStem, stem.length > 4),
    () =>
      sound.length < 4 ? [] : readAs(bySound.completionsOf(sound), LIKENESS.guess, () => sound.length > 4),
    () => (sound.length < 5 ? [] : typosIn(sound, bySound.lists, word.length > 6 || sound.length > 5)),
    () =>
      (sound.length < 7 ? [] : bySound.keysStartingWith(sound.slice(0, 2)))
        .filter((key) => isWithinTypos(sound, key, 2))
        .flatMap((key) => readAs(bySound.get(key), LIKENESS.guess, () => sound.length > 9)),
  ];
  const readings: Reading[] = [];
  for (const attempt of attempts) if (!hasSure(readings)) readings.push(...attempt());
  return readings;
}

export interface WordContext {
  /** Other words of the query must match too, which makes a bolder reading safe. */
  hasCompany: boolean;
  isLast: boolean;
  mayCorrect: boolean;
}

/** A word that is known as typed is never taken for another: sal is not salchicha, nor pata pasta. */
export function readWord(
  vocabulary: Vocabulary,
  word: string,
  { hasCompany, isLast, mayCorrect }: WordContext,
): Reading[] {
  const stem = stemOf(word);
  const same = vocabulary.byStem.get(stem);
  const readings = readAs(same ? [same] : [], LIKENESS.same, () => true);
  if (word.length > MAX_WORD_LENGTH) return readings;
  const add = (entries: Entry[], likeness: number, isSure: (entry: Entry) => boolean): void => {
    readings.push(
      ...readAs(
        entries.filter((entry) => entry !== same),
        likeness,
        isSure,
      ),
    );
  };
  const isEveryday = same?.isEveryday === true;
  const isOpen = !same || (hasCompany && !isEveryday);

  for (const root of rootsOf(stem)) {
    const kin = vocabulary.byRoot.get(root).filter((entry) => {
      const differInGender = /[oa]$/.test(stem) && /[oa]$/.test(entry.stem);
      return differInGender || isDiminutive(stem) || isDiminutive(entry.stem);
    });
    add(kin, LIKENESS.form, (entry) =>
      isDiminutive(stem)
        ? !isEveryday
        : isOpen || (isDiminutive(entry.stem) && entry.isInName && !entry.isEveryday),
    );
  }

  const sound = soundOf(stem);
  // The merchant may be the one who spells by ear.
  const mayBeMisspeltInStore = !same?.isInName && word.length > 5;
  if (word.length > 2 && sound.length > 1)
    add(
      vocabulary.bySound.get(sound),
      LIKENESS.sound,
      (entry) => isOpen || (mayBeMisspeltInStore && !entry.isEveryday),
    );

  const isWhole =
    (word.length === 1 && !isLast) ||
    (isEveryday && (word.length > 3 || !hasCompany || !isLast)) ||
    (!hasCompany && same?.isInName && word.length < 5);
  const longer = vocabulary.bySpelling
    .completionsOf(word)
    .filter((entry) => entry.isTelling || word.length > 3);
  add([...new Set(longer)], LIKENESS.start, (entry) => !isWhole && entry.isTelling);

  if (hasSure(readings) || word.length < 3 || !mayCorrect) return readings;
  // A diminutive spelt by ear: poyito.
  if (isDiminutive(stem))
    for (const root of rootsOf(stem))
      for (const ending of ["", "o", "a"])
        add(vocabulary.bySound.get(soundOf(root + ending)), LIKENESS.typo, () => root.length > 2);
  return hasSure(readings) ? readings : [...readings, ...corrections(vocabulary, word, sound)];
}
