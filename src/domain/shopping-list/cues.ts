import { anyOf } from "./asides.ts";

/** Phrases that tell whether goods are being asked for. They are matched in text without accents. */

const phrase = (...patterns: string[]): RegExp => new RegExp(String.raw`\b(?:${patterns.join("|")})\b`);

const TO_ME = "(?:(?:me|nos|le|les) )?(?:(?:lo|la|los|las) )?";
const SEND = anyOf("mand compr envi ech busqu gast pid pong traig inclu[iy]");
const NEED = "(?:quiero|queremos|necesito|necesitamos|(?:hacen? )?faltan?)";
const HAVE = anyOf("tengo tenemos tiene hay quedan? compre compramos consegui conseguimos resolvi");

export const ASKS: RegExp = phrase(
  `${anyOf("manda compra trae envia busca pon echa agrega consigue")}(?:me|nos|le)?|${anyOf("aparta guarda reserva separa da vende anota apunta despacha")}(?:me|nos)|${SEND}[ae]s|(?:mandar|comprar)(?:me|nos)?`,
  `${NEED}|quisiera|no (?:te |se te )?olvid\\w+|acuerdate|send|need|want|buy|get|bring|add|forget`,
);
/** After one of these, what was said of the goods before it no longer holds. */
export const TURNS: RegExp = /^(?:pero|solo|solamente|mejor|lo que si|but|just|only)\b|\bsi$/;

export const DECLINES: RegExp = phrase(
  `(?:ya )?(?:no|ni|tampoco) ${TO_ME}(?:${SEND}(?:[ae][sn]?|ar)|(?:vayas a|tienes que|hay que|vuelvas a) \\w+|${NEED}(?: que ${TO_ME}\\w+)?)(?: mas)?`,
  `(?:ya|todavia|aun) ${TO_ME}${HAVE}(?! (?:muy )?po[cq])|^(?:aqui |yo )?(?:tengo|tenemos|(?:me|nos) quedan?)(?! (?:que|ganas|(?:muy )?po[cq]))`,
  "gracias(?: \\w+){0,2} por(?! favor)|recibi(?:mos)?|^(?:nada de|(?:todo )?menos|excepto|quita(?:me|le)?|cancela|olvida(?:te de)?|^sin|ni)",
  "(?:don ?t|do not|no) (?:send|buy|get|need|want|bring)|(?:already|still) (?:have|got|bought)|^(?:i|we) have(?! to)",
  "thanks? (?:you )?for|no more|except|^no$",
);
/** A "no" at either end: "arroz no", "no hay agua". It speaks only of what an "y" or a "ni" ties to it. */
export const DENIES: RegExp =
  /(?<!\bsi )\b(?:no|tampoco|not)(?=$| que )|^(?:pero |ya )*no\b(?! (?:te |se te )?olvid| importa)(?: (?:me |nos )?(?:hay|tengo|tenemos|quedan?))?/;

/** News, which may name goods: "se fue el agua", "el pollo llegó bien". */
export const NEWS: RegExp = new RegExp(
  String.raw`(?<!\b(?:que|si|cuando|if|that) (?:(?:se|me|nos|le|ya|no) )*)\b${anyOf(`fue fueron llego llegaron estaba estaban estuvo quedo
  quedaron gusto gustaron encanto encantaron dieron vinieron quitaron pusieron subio subieron sacaron comimos comi cocine
  hice hicimos compre llevamos perdio rompio estoy estamos was were arrived loved`)}\b|^(?:el|la|los|las) (?:\w+ ){1,3}(?:esta|estan|anda)\b`,
);

export const ADDRESS: RegExp = phrase(
  "calle|avenida|ave \\d+\\w*|calzada|carretera|callejon|edificio|edif|apto|apartamento|reparto|rpto|municipio|direccion",
  "esquina|esq|\\d+ (?:altos|bajos|interior)|\\d+\\w* (?:entre|e) \\w+|(?:tel|telf|telefono|cel|movil|carnet?|ci) \\d+|\\d{8,11}|street|avenue|address",
);
