/** What people add to an item that changes neither what it is nor how much. */

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;
const wholeWords = (patterns: string[]): RegExp =>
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

const PERSON =
  anyOf(`ni[ñn][oa]s? nen[ea]s? muchach[oa]s? chamas? abuel(?:it)?[oa]s? viej(?:it)?[oa]s? mam[aái] mima
  pap[aái] pipo madre padre t[ií][oa]s? herman[oa]s? prim[oa]s? hij[oa]s? niet[oa]s? vecin[oa]s? familia m[ií] nosotros
  kids? children girls? boys? grandma grandpa mom dad family me us`);
const OCCASION =
  anyOf(`casa escuela meriendas? desayunos? almuerzos? comida cena semanas? mes d[ií]as? cumple(?:a[ñn]os)?
  fiesta apag[oó]n(?:es)? hoy ma[ñn]ana s[aá]bado domingo house school week month party breakfast lunch dinner`);
const OWNER = anyOf("el la los las mi mis tu tus su sus est[ea] una? the my your our");
const FOUND =
  anyOf(`hay haya hubiera tienen? tengan? queda[ns]? encuentr[ae]s consig[ua]+e?s aparece[n]? aparezca
  pued[ae]s? ves veas quier[ae]s alcanza`);
const GOOD = anyOf(
  "buen[oa]s? barat(?:ic|it)?[oa]s? econ[oó]mic[oa]s? mejor(?:es)? fresc[oa]s? bonit[oa]s? ric[oa]s?",
);
const THE = anyOf("el la los las lo");

const ASIDE = wholeWords([
  String.raw`(?:para|pa'?|pal|for) (?:(?:${OWNER} )?(?:\d+|dos|tres) )(?:${PERSON}|${OCCASION}|personas|people)`,
  `(?:(?:para|pa'?|for) ${OWNER}|pal) (?:${PERSON}(?: de [0-9]+ (?:a[ñn]os?|meses))?|${OCCASION})`,
  "(?:para|pa'?|for) (?:m[ií]|mam[aái]|mima|papá|papi|pipo|abuel[oa]|nosotros|hoy|ma[ñn]ana|grandma|grandpa|mom|dad|me|us)",
  `(?:si|cuando) (?:es que |acaso |se |te |l[oa]s? )?${FOUND}`,
  "si es posible|de ser posible|por favor|sobre todo|m[aá]s o menos|(?:por lo|al) menos|aunque sea|aprox(?:imadamente)?",
  String.raw`como(?= (?:un[oa]s )?\d)|un[oa]s(?= \d)|(?:about|around|at least)(?= \d)`,
  `(?:de |del )?(?:${THE} )?que (?:sea(?![ ,]*\\p{L})|(?:t[uú] )?${FOUND})`,
  `(?:(?:del|de ${THE}|${THE})(?: m[aá]s)?|que (?:sea|est[eé])n?(?: bien)?|bien) ${GOOD}`,
  "bien (?:fr[ií]|madur)[oa]s?|madur(?:it)?[oa]s?|barat[oa]s?|urgente|cualquiera|(?:de )?cualquier (?:marca|tipo|sabor)",
  "no importa (?:la marca|el sabor|cu[aá]l)|de siempre",
  "(?:por)?que (?:ya )?(?:se (?:me |nos |le )?(?:acab[oó]|acabaron|est[aá] acabando)|no (?:me |nos )?(?:queda|tengo|tenemos|hay))(?: nada)?",
  "(?:que )?no (?:te olvides|se te olviden?|olvides)|acu[eé]rdate|se (?:me |nos )?acab(?:[oó]|aron)",
  `(?:te|l[oa]s) ${anyOf("quiero queremos amo mando paso pido dejo env[ií]o encargo agradezco pongo")}(?: mucho)?`,
  "(?:de )?cada un[oa]|de cada|c/u|(?:of )?each",
  "if (?:they have|there is|there are|there['’]s|you (?:can find|can|find|see))(?: it| any| some| them)?|if (?:possible|available)",
  "(?:the )?(?:cheapest|good)(?: ones?| kind)|(?:the )?cheapest|any (?:brand|kind)|(?:can|could) you|don['’]?t forget",
]);

export function withoutAsides(text: string): { rest: string; isByPrice: boolean } {
  const plain = text.normalize();
  return { rest: plain.replace(PRICE, " ").replace(ASIDE, " "), isByPrice: BY_PRICE.test(plain) };
}

const REMARK =
  /\s(?:para|pa|pal|del|(?:de )?(?:el|la|los|las)|que|porque|pero|si|o|como|aunque|cuando|for|if|that|but|or|because)\s/i;

/** Splits off what may be a remark: "jabón para lavar", "pollo o picadillo". It may also be part of a name. */
export function atRemark(query: string): { name: string; remark: string } | undefined {
  const at = query.search(REMARK);
  return at > 0 ? { name: query.slice(0, at), remark: query.slice(at + 1) } : undefined;
}
