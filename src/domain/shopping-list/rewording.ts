import { fold } from "../text/text.ts";
import { anyOf, spelledInFull, wholeWords } from "./asides.ts";
import { isGoods, namesGoods } from "./goods.ts";
import { withoutNumbering } from "./numbering.ts";
import { NEGATIONS, set } from "./vocabulary.ts";
import { readWish } from "./wish.ts";
import { wordsOf } from "./words.ts";

/** Puts roundabout wishes into the plain words that the other rules read: "no tengo arroz" is "manda arroz". */

const TO_ME = "(?:(?:me|nos|le|les) )?";
const WE = "(?:i|we)(?:['’]?(?:m|re|ve)| am| are| have)?";

/** Whatever follows is wanted. */
const WANTS = wholeWords([
  `no (?:dejes|vayas a dejar) de ${anyOf("mandar comprar enviar traer echar poner")}(?:me|nos|le)?`,
  `por ?qu[eé] no ${TO_ME}${anyOf("mandas compras env[ií]as traes echas pones")}|why (?:don['’]?t you|not) (?:send|buy|get)`,
  `que no ${TO_ME}falten?|no pueden? faltar|(?:s[oó]lo|solamente|lo [uú]nico que) ${TO_ME}(?:(?:hacen? )?faltan?|necesito|quiero)`,
  `no ${TO_ME}quedan?(?: nada de| m[aá]s)?|(?:me qued[eé]|nos quedamos|quedando) sin`,
  `${WE} (?:all |almost |ran |run |running )?(?:out of|low on)|no(?: more)?(?= .{1,30} left\\b)`,
]);
/** These are said of much else, so goods must follow: "no tengo tiempo". */
const LACKS = wholeWords([
  `no ${anyOf("tengo tenemos tienen? hay")}(?: nada de| m[aá]s)?|${anyOf("estoy estamos ando andamos")} sin`,
  `${anyOf("tengo tenemos quedan? hay")} (?:muy )?po(?:c|quit)[oa]s?|se ${TO_ME}(?:termin[oó]|est[aá] acabando)`,
  `(?:tengo|tenemos) (?:ganas|deseos|antojo) de(?: ${anyOf("comer tomar hacer")}(?:me)?)?|se me antojan?`,
  `(?:i|we) (?:have no|(?:don['’]?t|do not) have(?: any)?)|there(?:['’]s| is| are) no`,
]);
/** To be without these is news. */
const NOT_STOCKED = set(`agua gas luz corriente dinero saldo datos tiempo remedio telefono celular bateria
  carro moto water power money time`);
const AT_HOME = /\s(?:aqu[ií]|en (?:la )?casa|left|at home|in the house)(?!\p{L})/giu;
/** "No hay pollo en la bodega." */
const ELSEWHERE = /\b(?:en|in|at)\b(?! (?:polvo|lata|grano|aceite|conserva))/i;

const INSTEAD = /^(\P{L}*)(?:en (?:vez|lugar) del?|instead of|c[aá]mbia(?:me)?|replace|swap)(?= )/iu;
const BEFORE_TURN =
  /(?<=\S\s)(?=(?:en (?:vez|lugar) del?|instead of|(?:m[aá]nda|c[oó]mpra|tr[aá]e)(?:me|nos)?|send|ni|por|for|with) )/i;

const PET_NAME = `${anyOf("honey sugar sweetie pumpkin cookie candy peach bomb[oó]n bomboncito caramelo caramelito dulce")}(?!\\p{L}| de )`;
const GREETING = `(?<!\\p{L})${anyOf("hi hey hello thanks you morning night bye ok dear my hola gracias d[ií]as tardes noches besos chao mi")}`;
const ENDEARMENT = new RegExp(`(?<=${GREETING} )${PET_NAME}`, "giu");
const LONE_PET_NAME = new RegExp(`^\\P{L}*${PET_NAME}\\P{L}*$`, "iu");
const ENDS_IN_GREETING = new RegExp(`${GREETING},\\s*$`, "iu");

const nounOf = (text: string): string => wordsOf(readWish(text).query)[0] ?? "";

/** What a text wishes for in a roundabout way. It is empty for "no tengo nada". */
function wantedIn(written: string): string | undefined {
  const text = spelledInFull(withoutNumbering(written));
  const [wants] = text.matchAll(WANTS);
  const [lacks] = text.matchAll(LACKS);
  const cue = wants ?? lacks;
  if (!cue) return undefined;
  const head = text.slice(0, cue.index);
  const isQualified = wordsOf(head).some((word) => NEGATIONS.has(word) || /^(si|if|\d.*)$/.test(word));
  if (isQualified || namesGoods(head)) return undefined;
  const tail = text
    .slice(cue.index + cue[0].length)
    .replace(AT_HOME, "")
    .replace(/^ ni /i, " ");
  const noun = nounOf(tail);
  if (noun === "nada") return "";
  const isNews = NOT_STOCKED.has(noun) && !/mand|falt|send/i.test(cue[0] + tail);
  return noun && !isNews && (wants || (isGoods(noun) && !ELSEWHERE.test(tail))) ? tail : undefined;
}

/** Parts the goods that go from the goods that come, and those that a "ni" adds to what has run out. */
export function atTurns(text: string, line: string): string[] {
  const parts: string[] = [];
  for (const part of text.split(BEFORE_TURN)) {
    const before = parts[parts.length - 1] ?? "";
    const isTurn = /^ni /i.test(part)
      ? [WANTS, LACKS].some((cue) => line.search(cue) >= 0)
      : !/^(por|for|with) /i.test(part) || INSTEAD.test(before);
    const startsItem =
      isTurn &&
      namesGoods(before) &&
      isGoods(nounOf(part.replace(INSTEAD, "").replace(/^(ni|for|with) /i, "")));
    parts.push(startsItem ? part : (parts.pop() ?? "") + part);
  }
  return parts;
}

interface Said {
  text: string;
  line: number;
  isJoined: boolean;
}

/** "Thanks, honey", and "Honey, can you send rice". */
function isPetName({ text }: Said, before = "", after = ""): boolean {
  const isAddressed = /,\s*$/.test(text) && /^\s*(i|we|can|could|please|send|how)\b/.test(fold(after));
  return (
    LONE_PET_NAME.test(text) &&
    !/\d/.test(text) &&
    (ENDS_IN_GREETING.test(before) || (isAddressed && !before))
  );
}

export function inPlainWords(pieces: Said[]): string[] {
  let lackLine = -1;
  return pieces.map((piece, at) => {
    const [before, after] = [pieces[at - 1], pieces[at + 1]].map((other) =>
      other?.line === piece.line ? other.text : "",
    );
    if (isPetName(piece, before, after)) return "";
    const text = piece.text.replace(ENDEARMENT, "");
    const numbering = text.slice(0, text.length - withoutNumbering(text).length);
    const addsToLack = lackLine === piece.line && /^\s*ni /i.test(text);
    const wanted = addsToLack ? text.replace(/ni /i, "").replace(AT_HOME, "") : wantedIn(text);
    lackLine = wanted === undefined ? -1 : piece.line;
    if (wanted !== undefined) return `${numbering}manda ${wanted}`;
    if (INSTEAD.test(text) && namesGoods(text)) return text.replace(INSTEAD, "$1no mandes");
    const isReplacement = INSTEAD.test(before ?? "") && !piece.isJoined && !/^\s*no /i.test(text);
    return isReplacement ? `manda ${text.replace(/^(for|with) /i, "")}` : text;
  });
}
