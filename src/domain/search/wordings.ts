import type { SearchIndex } from "./build-index.ts";
import { ASKING_WORDS, PACKS, STOP_WORDS } from "./lexicon.ts";
import { MAX_WORD_LENGTH } from "./readings.ts";
import { isNumberWord } from "./tokens.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { soundOf, stemOf } from "./word-forms.ts";

const MAX_QUERY_WORDS = 12;

const isSpelt = ({ byStem }: Vocabulary, word: string): boolean =>
  byStem.get(stemOf(word))?.isTelling === true;
const isHeard = ({ bySound }: Vocabulary, word: string): boolean =>
  word.length > 3 && bySound.lists.has(soundOf(stemOf(word)));

function joined(vocabulary: Vocabulary, words: string[]): string[] {
  const isWord = (word: string): boolean => STOP_WORDS.has(word) || vocabulary.byStem.has(stemOf(word));
  const result: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const [word = "", next] = [words[at], words[at + 1]];
    const both = word + (next ?? "");
    const isBroken = next !== undefined && !(isWord(word) && isWord(next));
    const isOne =
      next !== undefined &&
      both.length > 3 &&
      stemOf(both) !== stemOf(word) &&
      (isSpelt(vocabulary, both) || (isBroken && both.length > 5 && isHeard(vocabulary, both)));
    result.push(isOne ? both : word);
    if (isOne) at++;
  }
  return result;
}

/** The known words that a run of letters is made of. Only its first and last may be spelt by ear. */
function partsOf(vocabulary: Vocabulary, word: string): string[] | undefined {
  const endingAt: (string[] | undefined)[] = [[]];
  for (let end = 2; end <= word.length; end++) {
    for (let start = 0; start <= end - 2 && !endingAt[end]; start++) {
      const before = endingAt[start];
      if (!before || end - start === word.length) continue;
      const part = word.slice(start, end);
      const isLink = STOP_WORDS.has(part);
      const isPart = isLink
        ? end < word.length
        : ((part.length > 2 || part === "te") && isSpelt(vocabulary, part)) ||
          ((start === 0 || end === word.length) && isHeard(vocabulary, part));
      if (isPart) endingAt[end] = [...before, part];
    }
  }
  const parts = endingAt[word.length];
  // An article and a word make too many others: lavadora, delfín.
  return parts && parts.filter((part) => !STOP_WORDS.has(part)).length > 1 ? parts : undefined;
}

function split(vocabulary: Vocabulary, words: string[]): string[] {
  return words.flatMap((word) => {
    const mayBeSeveral =
      word.length > 5 && word.length <= MAX_WORD_LENGTH && !vocabulary.byStem.get(stemOf(word))?.isEveryday;
    return (mayBeSeveral && partsOf(vocabulary, word)) || [word];
  });
}

export interface Wording {
  /** A real match has all of these. */
  required: string[];
  /** These only raise the rank. */
  optional: string[];
}

const ASKING_SOUNDS = new Set([...ASKING_WORDS, ...PACKS].map((word) => soundOf(stemOf(word))));

function sortOut({ vocabulary, synonyms }: SearchIndex, words: string[]): Wording {
  const distinct = [...new Set(words)];
  const telling = distinct.filter((word) => !STOP_WORDS.has(word));
  // A "barra de guayaba" is not guava that comes in a bar.
  const startsPhrase = (word: string): boolean =>
    synonyms
      .get(stemOf(word))
      .some(
        ({ phrase }) =>
          phrase.words.length > 1 &&
          phrase.words.every(({ stem }) => telling.some((typed) => stemOf(typed) === stem)),
      );
  const isAsking = (word: string): boolean =>
    ASKING_WORDS.has(word) ||
    (isNumberWord(word) && !vocabulary.byStem.get(stemOf(word))?.isEveryday) ||
    (PACKS.has(stemOf(word)) && !startsPhrase(word)) ||
    (word.length > 4 && !vocabulary.byStem.has(stemOf(word)) && ASKING_SOUNDS.has(soundOf(stemOf(word))));
  const choices = [
    telling.filter((word) => !isAsking(word)),
    telling.filter((word) => !ASKING_WORDS.has(word)),
    telling,
    distinct,
  ];
  const required = (choices.find((choice) => choice.length > 0) ?? []).slice(0, MAX_QUERY_WORDS);
  // A last "con" may be the start of "condensada".
  const optional = distinct.filter(
    (word) => !required.includes(word) && (telling.includes(word) || word === words[words.length - 1]),
  );
  return { required, optional: optional.slice(0, MAX_QUERY_WORDS - required.length) };
}

/** The words as typed, then with any that belong together joined, then with any that ran together split. */
export function wordingsOf(index: SearchIndex, typed: string[]): Wording[] {
  const { vocabulary } = index;
  const words = typed.slice(0, MAX_QUERY_WORDS * 2);
  const others = [joined(vocabulary, words), split(vocabulary, words)];
  return [words, ...others.filter(({ length }) => length !== words.length)].map((each) =>
    sortOut(index, each),
  );
}
