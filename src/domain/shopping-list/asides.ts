/** What people add to an item that changes neither what it is nor how much. */

export const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;
export const wholeWords = (patterns: string[]): RegExp =>
  new RegExp(String.raw`(?<![\p{L}\d.,])(?:${patterns.join("|")})(?![\p{L}\d])`, "giu");

const FIGURE = String.raw`\d{1,9}(?:[.,]\d{1,3}){0,2}`;
const CURRENCY = anyOf("cup usd mlc mn eur euros? pesos? d[oó]lar(?:es)? dollars? fulas? [$€]");
const MONEY = `(?:[$€] ?${FIGURE}(?: ?${CURRENCY})?|${FIGURE} ?${CURRENCY})`;
const PER_UNIT = `(?: ?(?:(?:la|el|por|cada|per|a) |/ ?)${anyOf("libra lb kilo kg litro unidad paquete pomo lata cart[oó]n caja pound")})`;

const PRICE = wholeWords([
  `(?:(?:a|de|en|por|hasta|at|for) )?${MONEY}${PER_UNIT}?`,
  // After a number, "a" makes a range: "2 a 3".
  String.raw`(?<=\p{L} )(?:a|at) ${FIGURE}(?:${PER_UNIT}|(?=[^\p{L}\d]*$))`,
]);
/** "500 pesos de queso" asks for an amount by what it costs. */
const BY_PRICE = new RegExp(`${MONEY} (?:de|en|of|worth) `, "iu");

export const PERSON: string =
  anyOf(`ni[ñn][oa]s? nen[ea]s? muchach[oa]s? chamas? abuel(?:it)?[oa]s? viej(?:it)?[oa]s? mam[aái] mima
  pap[aái] pipo madre padre t[ií][oa]s? herman[oa]s? prim[oa]s? hij[oa]s? niet[oa]s? vecin[oa]s? familia m[ií] nosotros
  kids? children girls? boys? grandma grandpa mom dad family me us`);
/** "Para el niño que está enfermo". */
const ABOUT_THEM = `(?: que ${anyOf("est[aá]n? andan? tienen? les? se")} [^0-9]*$)?`;
const OCCASION =
  anyOf(`casa escuela meriendas? desayunos? almuerzos? comida cena semanas? mes d[ií]as? cumple(?:a[ñn]os)?(?:\\sde\\s\\p{L}+)?
  fiesta apag[oó]n(?:es)? hoy ma[ñn]ana s[aá]bado domingo house school week month party breakfast lunch dinner`);
const OWNER = anyOf("el la los las mi mis tu tus su sus est[ea] una? the my your our");
const FOUND =
  anyOf(`hay haya hubiera tienen? tengan? queda[ns]? encuentr[ae]s consig[ua]+e?s aparece[n]? aparezca
  pued[ae]s? ves veas quier[ae]s alcanza`);
const GOOD = anyOf(
  "buen[oa]s? barat(?:ic|it)?[oa]s? econ[oó]mic[oa]s? mejor(?:es)? fresc[oa]s? bonit[oa]s? ric[oa]s?",
);
const THE = anyOf("el la los las lo");

const WEEKDAY = anyOf("lunes martes mi[eé]rcoles jueves viernes s[aá]bado domingo");
const HOUR = String.raw`(?:\d{1,2}(?::\d\d)?|${anyOf("una dos tres cuatro cinco seis siete ocho nueve diez once doce")})`;
const BY = "(?:a|para|pa|sobre|hasta|desde|(?:antes|despu[eé]s|a partir|a eso) de)";

const MOMENT = wholeWords([
  `${BY} las? ${HOUR}(?: y (?:media|cuarto))?(?: ?[ap]\\.? ?m| de la (?:ma[ñn]ana|tarde|noche))?(?![ ]?(?:libras|lb|latas))`,
  String.raw`(?:(?:at|by|before|after) )?\d{1,2}(?::\d\d)? ?(?:[ap]m|o['’]clock)|(?:by|before|after) \d{1,2}$`,
  String.raw`(?:(?:para|pa) el|pal|antes del|el) (?:(?:d[ií]a|${WEEKDAY}) \d{1,2}(?! ?\p{L})|${WEEKDAY})`,
  String.raw`(?:(?:para|pa) el|pal|antes del) \d{1,2}(?! ?\p{L})`,
]);

const ASIDE = wholeWords([
  String.raw`(?<=\p{L}.* )(?:porque|ya que|because)(?: [^\d]*$)`,
  // Before a verb "te" is a pronoun, not tea.
  String.raw`(?<!(?:\d|de|un|el) )te(?= (?!${anyOf("verde negro rojo blanco fr[ií]o helado chino manzanilla tilo de en con sin para pa por si que x y")}\b)\p{L})(?: ${anyOf("quiero queremos amo mando paso pido dejo env[ií]o encargo agradezco pongo")}(?: mucho)?)?`,
  String.raw`(?:para|pa'?|pal|for) (?:(?:${OWNER} )?(?:\d+|dos|tres) )(?:${PERSON}|${OCCASION}|personas|people)`,
  `(?:(?:para|pa'?|for) ${OWNER}|pal) (?:${PERSON}(?: de [0-9]+ (?:a[ñn]os?|meses))?${ABOUT_THEM}|${OCCASION})`,
  "(?:para|pa'?|for) (?:m[ií]|mam[aái]|mima|papá|papi|pipo|abuel[oa]|nosotros|hoy|ma[ñn]ana|grandma|grandpa|mom|dad|me|us)" +
    ABOUT_THEM,
  String.raw`(?<=${anyOf("saludos? besos? besitos abrazos? recuerdos cari[ñn]os")} )(?:a|para|pa) (?:${OWNER} )?\p{L}+`,
  "si no (?:te )?es (?:much[oa] )?(?:molestia|pedir)|if it(?:['’]?s| is) (?:not too much|no) (?:trouble|to ask)",
  `(?:como |igual )?(?:del|al|(?:de )?${THE})(?: mism[oa]s?)? que (?:me |nos |le |t[uú] )*${anyOf("mandaste compraste trajiste enviaste gust[oó] gustaron gustan?")}`,
  "(?:(?:como |del? )?(?:el |l[oa]s? )?de |como )?la (?:otra vez|[uú]ltima vez|vez pasada)|(?:like|same as) last time",
  // "No queda jabón, manda 3".
  String.raw`(?<=\p{L},? )(?:(?:m[aá]nda|c[oó]mpra|tr[aá]e)(?:me|nos)?|send(?: me| us)?)(?= (?:\d|(?:un[oa]?|dos|tres|cuatro|cinco|seis|diez)\b))`,
  `(?:si|cuando) (?:es que |acaso |se |te |l[oa]s? )?${FOUND}`,
  "nada m[aá]s|un poqui(?:t|tic)o de|pa(?:ra)? (?:el )?fin de (?:a[ñn]o|semana|mes)|que sean?(?= (?:en|de|sin|con) )",
  "si no (?:est[aá]n?|es|son) (?:muy |tan )?car[oa]s?",
  "si es posible|de ser posible|por favor|sobre todo|m[aá]s o menos|(?:por lo|al) menos|aunque sea|aprox(?:imadamente)?",
  String.raw`como(?= (?:un[oa]s )?\d)|un[oa]s(?= \d)|(?:about|around|at least|up to|hasta|m[aá]ximo|m[ií]nimo|solo|s[oó]lamente|only|just)(?= \d)|hasta(?= (?:un|una|dos|tres|cuatro|cinco|seis|diez) )`,
  `(?:de |del )?(?:${THE} )?que (?:sea(?![ ,]*\\p{L})|(?:t[uú] )?${FOUND})`,
  `(?:(?:del|de ${THE}|${THE})(?: m[aá]s)?|que (?:sea|est[eé])n?(?: bien)?|bien) ${GOOD}`,
  "bien (?:fr[ií]|madur)[oa]s?|madur(?:it)?[oa]s?|barat[oa]s?|urgente|cualquiera|(?:de )?cualquier (?:marca|tipo|sabor)",
  "no importa (?:la marca|el sabor|cu[aá]l)|de siempre",
  "(?:por)?que (?:aqu[ií] )?(?:ya )?(?:se (?:me |nos |le )?(?:acab[oó]|acabaron|est[aá] acabando)|no (?:me |nos )?(?:queda|tengo|tenemos|hay))(?: nada)?",
  "(?:que )?no (?:te olvides|se te olviden?|olvides)|acu[eé]rdate|se (?:me |nos )?acab(?:[oó]|aron)",
  `(?:te|l[oa]s) ${anyOf("quiero queremos amo mando paso pido dejo env[ií]o encargo agradezco pongo")}(?: mucho)?`,
  "(?:de )?cada un[oa]|de cada|c/u|(?:of )?each",
  "if (?:they have|there is|there are|there['’]s|you (?:can find|can|find|see))(?: it| any| some| them)?|if (?:possible|available)",
  "(?:the )?(?:cheapest|good)(?: ones?| kind)|(?:the )?cheapest|any (?:brand|kind)|(?:can|could) you|don['’]?t forget",
]);

/** The shorthand of a phone: "5 lb d arroz", "xq no queda". */
export function spelledInFull(text: string): string {
  return text
    .replace(/(?<=[\p{L}\d.] )(?<!(?:vitaminas?|vitamin|pilas?|tipo|talla|size) )d(?= [\p{L}\d])/giu, "de")
    .replace(/\b(?:x ?[qk]|xque|por ?[qk])(?!\p{L})/giu, "porque")
    .replace(/\bx ?fa(?:vor|v)?\b/gi, "por favor")
    .replace(/(?<=^| )q(?= )/gi, "que")
    .replace(/\btb\b|\btmb\b/gi, "también");
}

export function withoutAsides(text: string): { rest: string; isByPrice: boolean } {
  const plain = text.normalize();
  return {
    rest: plain.replace(MOMENT, " ").replace(PRICE, " ").replace(ASIDE, " "),
    isByPrice: BY_PRICE.test(plain),
  };
}

const REMARK =
  /\s(?:para|pa|pal|del|(?:de )?(?:el|la|los|las)|que|porque|pero|si|o|como|aunque|cuando|for|if|that|but|or|because)\s/i;

/** Splits off what may be a remark: "jabón para lavar", "pollo o picadillo". Such words may also be part of a name. */
export function atRemark(query: string): { name: string; remark: string } | undefined {
  const at = query.search(REMARK);
  return at > 0 ? { name: query.slice(0, at), remark: query.slice(at + 1) } : undefined;
}
