import { stemsOf } from "./lexicon.ts";

/**
 * Everyday goods, stocked or not. They tell a name's noun from its brand, and they are taken as typed:
 * a store without jamón must not answer with jabón.
 */
export const SPANISH_GOODS: Set<string> =
  stemsOf(`abrillantador aceite aceituna acelga acondicionador aderezo adobo agua aguacate aji ajo
  albondiga alcachofa alcohol algodon almendra almohada alubia ambientador anchoa aperitivo apio arandano
  arena aromatizante arroz atole atun avellana avena azucar bacalao bacon balsamo banana barniz barquillo
  barrita bata batata bateria batido batidora bayeta bebida beicon berenjena berro betabel biberon
  bicicleta bifidus bizcocho blusa bocadito bofe boliche bolso bomba bombillo bombon boniato bota botana
  broca brocha brocoli burger cable cacahuate cacahuete cacao cafe cafetera cajeta cake calabacin calabaza
  calamar caldo cama camaron camisa camote canada candado canela cangrejito cangrejo caramelo cargador
  carne carnero carro cartera casabe cazuela cebolla celular cemento cepillo cerdo cereal cereza cerveza
  champinon champu chicharo chicharron chicle chile chocolate chorizo chupete cigarro cinta ciruela clavo
  cloro cocina coco col cola colcha colchon colgador coliflor colonia comino compota compresa conejo copa
  coquito cordero cortina crema croissant croqueta cuaderno cubo cuchara cuchillo curita dentifrico
  desengrasante desinfectante desodorante detergente dulce durazno edulcorante ejote elote empanada
  empanadilla enjuague ensalada escoba espagueti esparrago espejo espinaca espinazo esponja estropajo
  exfoliante fiambre fideo flan flor fosforo fregona fresa friegasuelos frijol frituras fruta fuet
  gaceniga galleta gamba garbanzo gas gasa gazpacho gel gelatina ginebra golosina goma gomita gorra
  guayaba guisante hamburguesa harina helado hielo higado hilo horchata horno hueso huevo infusion
  insecticida jabon jamon jamonada jarabe jarra jitomate judia jugo juguete kefir ketchup laca lampara
  langosta langostino lapiz lasana laurel lavadora lavatrastes lavavajillas leche lechuga lejia lenteja
  levadura libreta libro licor lija lima limon limonada limpiacristales limpiador limpiahogar linterna
  llave locion longaniza macarron magdalena maiz malanga maleta malta mamey mandarina mango manguera mani
  manta manteca mantel mantequilla manzana maquillaje maquinilla margarina mariquita martillo masa
  mascarilla mayonesa media mejillon melocoton melon menta merluza mermelada mesa miel mochila mojo
  molleja mora morcilla mortadela mostaza moto mousse naranja nata natilla nectar nuez nugget olla oregano
  oreja pala paletica palomilla palomita pan panal panela panetela pantalon papa papaya papel papilla
  papita pasa pasta pastel pastilla pata patata pate pato pavo pechuga peine pepinillo pepino pera perejil
  perfume perrito pescado picadillo pila pimenton pimienta pimiento pina pintalabios pintura pinza pipa
  pistacho pizza plancha platano plato pollo polvo postre protector pudin puerco pulpa pulpo pure queso
  quimbombo quitagrasas quitamanchas rabano radio refresco reloj remolacha repollo res ron ropa rosita
  sabana sal saladito salami salchicha salchichon salmon salsa sandia sangre sardina sarten sazon
  sazonador serum servilleta shampoo sidra silla sirope smoothie sobrasada soda sofa soga sopa soya
  spaghetti suavizante tabaco tabasco talco tampon tanque tarta taza te tela telefono televisor ternera
  tetina tinte toalla toallita tocineta tocino tomate tomillo tonica tornillo toronja torta tortilla
  tortita tostada totopo trigo turron uva vacuno vaso vela ventilador vianda vinagre vino vitamina vodka
  whisky yogur yogurt yuca zanahoria zapato zumo`);

export const ENGLISH_GOODS: Set<string> =
  stemsOf(`apple avocado bacon banana bean beef beer bleach bread broth butter cabbage cake candle candy carrot
  cereal cheese chicken chickpea chip chocolate coffee cola cookie corn cracker cream deodorant detergent
  diaper drink egg fish flour fruit garlic ham honey jam juice ketchup lemon lentil lettuce mango
  mayonnaise meat milk mustard noodle oat oil onion orange pasta peach peanut pear pepper pineapple pizza
  pork potato pudding radio rice rum salmon salt sardine sauce sausage shampoo shrimp soap soda soup
  spaghetti sugar tea tomato toothpaste tuna turkey vinegar water wine yogurt`);

export function isEverydayGood(stem: string): boolean {
  return SPANISH_GOODS.has(stem) || ENGLISH_GOODS.has(stem);
}
