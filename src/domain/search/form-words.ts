import { stemsOf } from "./lexicon.ts";
import { stemOf } from "./word-forms.ts";

/** The words that tell a special form of a good from the plain one, and what each leaves of a product's rank. */

export const FACTOR = { otherThing: 0.74, special: 0.85, variety: 0.94, hint: 0.975 };

/** An adjective in -ado, -ido or -ico counts in the feminine too. */
function factorsOf(lists: [factor: number, words: string][]): Map<string, number> {
  return new Map(
    lists.flatMap(([factor, words]) =>
      [...stemsOf(`${words} ${words.replace(/([ai]d|ic)o\b/g, "$1a")}`)].map(
        (stem) => [stem, factor] as const,
      ),
    ),
  );
}

export const IN_NAME: Map<string, number> = factorsOf([
  // For an animal, or not to be eaten.
  [
    FACTOR.otherThing,
    `bucal cachorro calzado canino capilar colonia corporal dental desmaquillante destilado facial felino gato labial
    limpieza mascota micelar oxigenado peinado perro pie piscina protesis recambio recarga repuesto solar
    body cat disinfecting dog kitten pet puppy refill scented`,
  ],
  // A dish, or a snack made of it.
  [
    FACTOR.special,
    `adobado ahumado alinado almibar aromatizado asado barbacoa bolonesa caramelizado carbonara condimentado confitado
    crujiente curry delicia desecado deshidratado empanado empanizado encurtido enharinado escabeche frita frito guisado
    listo marinado microondas prefrita prefrito rebozado rellena relleno saborizado salsa tempura teriyaki vainillado
    breaded dried flavor flavored fried marinated pickled roasted smoked snack stuffed`,
  ],
  // For a diet, an age or a machine.
  [
    FACTOR.special,
    `adulto bebe capsula cero continuacion crecimiento descafeinado deslactosado dietetico glas glass incontinencia
    infantil junior lactante light monodosis nino proteina sucedaneo vegana vegano zero
    baby capsule decaf decaffeinated diet free kids pod vegan`,
  ],
  // The same food, kept or cut another way.
  [
    FACTOR.variety,
    `azucarado cherry cocido concentrado condensado conserva cortado descremado desnatado edulcorado electrico evaporado
    instantanea instantaneo integral laminado ligera ligero liquido picado picante polvo precocido rallado seca seco sobre soluble
    tira tostado triturado troceado untar
    canned condensed cooked dry evaporated instant powdered sweetened`,
  ],
  [FACTOR.hint, "congelado ultracongelado frozen"],
]);

export const IN_CATEGORY: Map<string, number> = factorsOf([
  [FACTOR.otherThing, "gato mascota perro cat dog pet"],
  [
    FACTOR.special,
    `bebe botana elaborado empanado encurtido golosina helado infantil listo plato postre rebozado
    baby candy dessert meal snack`,
  ],
  [FACTOR.variety, "conserva decoracion preparado reposteria canned"],
]);

/** What follows one of these is a flavour, a filling or a use. */
export const AFTER_LINK: Map<string, number> = factorsOf([
  [FACTOR.variety, "a al con para sabor for with"],
  [FACTOR.hint, "y"],
]);

/** Boneless, salted or for frying, a good is still the plain thing. */
export const HARMLESS: Set<string> =
  stemsOf(`ala asar cabeza cascara cocinar corteza espina freir gas guisar hueso
  interior mesa natural piel plancha rodaja sal semilla taco`);

/** Each entry is a noun and then its words. */
function wordsByNoun(list: string): Map<string, Set<string>> {
  return new Map(
    list.split(/;\s+/).map((entry) => {
      const [noun = "", words = ""] = entry.split(/:\s+/);
      return [stemOf(noun), stemsOf(words)];
    }),
  );
}

/** A staple's usual forms, even where the lists above have the word. */
export const USUAL: Map<
  string,
  Set<string>
> = wordsByNoun(`aceite: girasol oliva soya vegetal; agua: mineral natural;
  ambientador: spray; arroz: blanco largo redondo; azucar: blanca blanco; bacon: ahumado; cacahuete: frito tostado;
  cacao: polvo soluble; cafe: molido tostado; caldo: pollo; cepillo: dental; cerdo: lomo; chocolate: leche;
  chorizo: ahumado; compota: bebe; crema: dental; culero: bebe; detergente: liquido polvo ropa; galleta: maria;
  harina: trigo; hilo: dental; huevo: blanco; insecticida: mosquito; jabon: bano pastilla tocador;
  jamon: ahumado cocido pierna; jugo: naranja; lavavajillas: concentrado liquido; leche: entera; levadura: seca;
  mani: tostado; miel: abeja flor; pan: barra blanco flauta suave; panal: bebe; papel: higienico sanitario;
  pollo: entero muslo; pure: tomate; queso: gouda; refresco: cola; res: bistec; sal: fina; salchicha: cocida; salsa: tomate;
  sopa: pollo; toallita: bebe; vacuno: filete; vinagre: blanco vino; yogur: natural; zumo: naranja;
  bread: white; coffee: ground; cracker: saltine; diaper: baby; flour: purpose; milk: whole; oil: vegetable;
  rice: white; sugar: granulated; vinegar: white; wipe: baby`);

/** Words that make another thing of a noun. */
export const COMPOUNDS: Map<
  string,
  Set<string>
> = wordsByNoun(`aceite: coco; agua: coco gas; ajo: negro porro tierno;
  algodon: magico; cerdo: cabeza mano molida; chocolate: blanco fundir; col: bruselas; cubo: basura hielo; fruta: leche;
  judia: verde; leche: coco; limon: exprimido; maiz: palomita; mantequilla: mani; nuez: moscada; pan: molido rallado;
  pasta: dental diente guayaba tomate; picadillo: variante; platano: macho; pollo: molida; refresco: te; res: molida;
  sal: ajo fruta lavavajillas; tomate: verde; vela: cumpleanos;
  bean: coffee green jelly; butter: peanut; chicken: ground; milk: almond coconut; onion: green; pork: ground;
  potato: sweet; soap: dish laundry; soda: baking club; water: coconut`);
