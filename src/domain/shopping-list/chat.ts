import { isEverydayGood } from "../search/goods.ts";
import { STOP_WORDS } from "../search/lexicon.ts";
import { stemOf } from "../search/word-forms.ts";
import { fold } from "../text/text.ts";
import { PERSON } from "./asides.ts";
import { isGoods } from "./goods.ts";
import { COURTESIES, set } from "./vocabulary.ts";

/** What WhatsApp and people put around the items of a list. */

const TIME = String.raw`\d{1,2}:\d{2}(?::\d{2})?(?:\s?[ap]\.?\s?m\b\.?)?`;
const DATE = String.raw`\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{1,4})?`;
const MOMENT = String.raw`(?:${DATE},?\s${TIME}|${TIME}(?:,?\s${DATE})?)`;
const SENDER = String.raw`[^:]{1,60}:(?=\s|$)`;

/** Copied messages have their moment in brackets. An exported chat has a dash after it. */
const HEADER = new RegExp(
  String.raw`^(?:(?:\[${MOMENT}\]|${MOMENT}\s[-–])\s?(?:${SENDER})?|${DATE},?\s${TIME}|${TIME})`,
  "i",
);
const FOOTER = new RegExp(String.raw`(?:<[^<>]{1,60}>|(?<=\s)${TIME})$`, "i");

/** What the app writes in place of a message. */
const NOTICE =
  /^(?:\S+ ){0,3}(?:omitid[oa]|omitted)\.?$|^(?:reenviado(?: muchas veces)?|forwarded)$|(?:elimin\S+|edit\S+) este mensaje|mensaje eliminado|message was deleted|llamada.{0,12} perdida|missed .{0,8}call|archivo adjunto|file attached|cifrados de extremo|end-to-end/i;
/** Text that is struck through, and web addresses. A "~" before a number alone means "about". */
const UNSAID = /(?<![\p{L}\d])~[^\s~](?:[^~]*[^\s~])?~|\bhttps?:\/\/\S+/gu;

export interface ChatLine {
  message: string;
  /** The moment, the sender, what was struck out, and notes such as "<Multimedia omitido>". */
  marks: string[];
}

export function readChatLine(line: string): ChatLine {
  const clean = line
    .replace(/[\u200B\u200E\u200F\u202A-\u202E\u2066-\u2069\uFEFF]/g, "")
    .replace(/\s+/g, " ")
    .trim();
  const header = HEADER.exec(clean)?.[0] ?? "";
  const rest = clean.slice(header.length);
  const footer = FOOTER.exec(rest)?.[0] ?? "";
  const body = rest.slice(0, rest.length - footer.length).trim();
  if (NOTICE.test(body)) return { message: "", marks: [header, body, footer] };
  return { message: body.replace(UNSAID, ";"), marks: [header, ...(body.match(UNSAID) ?? []), footer] };
}

/** Verbs, pronouns and adverbs that people talk with, and that name nothing a shop sells. */
const SPEECH =
  set(`yo tu usted ustedes ella ellos nosotros le les se todos todas nada nadie alguien eso esa ese
  alla alli ahi aca ahora ahorita hoy ayer anoche manana luego despues ya todavia aun siempre nunca muy bien mal
  donde cuando cuanto quien cual porque pues pero entonces vale dale claro jaja jajaja jeje todo cosa cosas
  estoy estamos estan estas estaba estaban somos son fue era hay habia tengo tienes tenemos tiene tienen voy vas va vamos van
  sigo sigue siguen seguimos llego llegue llega llegaron dime dile diles dice dijo digo avisa avisame aviso
  caro caros carisimo carisima llama llamas llames llamame llamo escribe escribeme hablamos cuidate cuidense espero sabes puedo puede pueda puedas pasa paso tal
  anda andan extrano extranamos quiere quieren bendiga dios felicidades feliz
  saluda saludame carinos abrazos besito familia gente apagon corriente bola asere acere direccion total dinero
  recibiste recibi mandaste mande cobre supiste viste sabe siento alegro alegra preocupes perdona disculpa
  vida cielo corazon tesoro reina carino linda lindo bella bendicion cuida olvides acuerdate recuerdos
  how what when where who why are is am was were be been doing going everyone everybody everything there here
  he she they it them him her your love miss hope call talk tell know let see soon later today tomorrow yesterday bye`);

export const hasSpeech = (text: string): boolean =>
  fold(text)
    .split(" ")
    .some((word) => SPEECH.has(word));

/** Words of both talk and items. Among talk, "te" is not tea. */
const NEUTRAL = set("te nino nina ninos ninas");

/** What follows one of these is a person's name, though a biscuit may have it too. */
const GREETING =
  /\b(?:hola|buen[oa]s (?:dias|tardes|noches)|^buenas|querid[oa]|saludos|besos?|besitos|abrazos?|gracias|felicidades|soy|hi|hello|dear|thanks)\b/;

/** "María" after "Buenos días,". */
export function isGreetedBy(before: string, text: string): boolean {
  return (
    /,\s*$/.test(before) &&
    GREETING.test(fold(before)) &&
    /^\s*\p{Lu}\p{Ll}+\P{L}*$/u.test(text) &&
    !isGoods(fold(text))
  );
}

const SOMEONE = new RegExp(`^${PERSON}$`);
/** What follows is a verb, or what something is like: "me avisas", "que está lejos". */
const SAID_OF =
  /\b(?:(?:me|nos)(?= \w+[ae]s$)|(?:que|como) (?:estan?|andan?|siguen?)(?: el| la| los| las| tus?)?) (\w+)/;

const ASKING = /\b(?:mand|compr|necesit|quier|tra[ei]|falta|send|need|buy)/;

/** Whether a query is talk and not an item: "cómo están por allá". What names everyday goods never is. */
export function isTalk(text: string, written: string): boolean {
  // Unaccented, "papá" is a potato.
  const words = fold(text.replace(/papá/gi, "papi")).split(" ");
  const [, greeted] = fold(written).split(GREETING);
  const isName = !words.some(isGoods) || /^\p{Lu}\p{Ll}+$/u.test(text);
  if (greeted?.includes(words[0] ?? "") && !ASKING.test(greeted) && isName) return true;
  const isSaidOf = SAID_OF.exec(fold(written))?.[1] === words[0] && !ASKING.test(fold(written));
  if (isSaidOf && !words.some(isGoods)) return true;
  const isSpeech = (word: string): boolean => SPEECH.has(word);
  const others = words.filter((word) => !isSpeech(word) && !COURTESIES.has(word) && !STOP_WORDS.has(word));
  if (!words.some(isSpeech)) return others.every((word) => SOMEONE.test(word) && !isGoods(word));
  const names = others.filter((word) => !NEUTRAL.has(word));
  // An item starts with its name, whatever is said of it afterwards.
  const [first = "", second = ""] = words;
  const startsWithName = names.includes(first) && !isSpeech(second);
  return !startsWithName && !names.some((word) => isEverydayGood(stemOf(word)));
}
