import { isEverydayGood } from "../search/goods.ts";
import { stemsOf } from "../search/lexicon.ts";
import { readTokens } from "../search/tokens.ts";
import { weighName } from "../search/weights.ts";
import { stemOf } from "../search/word-forms.ts";

/** Everyday goods whose litres or kilos tell what they hold, bear or fit, or what one of many weighs. */
const NOT_MEASURED =
  stemsOf(`almohada bata bateria batidora bayeta biberon bicicleta blusa bolso bomba bombillo bota
  broca brocha cable cafetera cama camisa candado cargador carro cartera cazuela celular cepillo chupete cigarro cinta
  cocina colcha colchon colgador compresa copa cortina cuaderno cubo cuchara cuchillo curita escoba espejo esponja
  estropajo fosforo fregona gas gasa goma gorra hilo horno huevo jarra juguete lampara lapiz lavadora libreta libro
  lija linterna llave maleta manguera manta mantel maquinilla martillo media mesa mochila moto olla pala panal
  pantalon papel pastilla peine pila pinza plancha plato protector radio reloj ropa sabana sarten servilleta silla
  sofa soga tampon tanque taza tela telefono televisor tetina toalla toallita tornillo vaso vela ventilador vitamina
  zapato candle diaper egg`);

/** Goods that search need not know, and that are sold by their contents too. */
const ALSO_MEASURED =
  stemsOf(`alimento almidon bicarbonato bonito butifarra cava chuleta codito comida confitura
  costilla cuajada fecula gofio gouda guacamole haba hummus juguito menestra ensaladilla rucula albahaca anis jengibre lomo maicena mozzarella muesli muslo nachos name pienso
  pierna quinoa requeson semola sepia solomillo sorbeto tallarin tequila trucha vermut`);

/** Beside the name of a good, these make it the good's vessel or machine: "termo café", "botella de agua, acero". */
const WARES =
  stemsOf(`acero aluminio arrocera calentador capacidad cantimplora dispensador electrica electrico
  exprimidor filtro freidora hervidor inoxidable licuadora maquina molinillo nevera olla pistola recipiente
  reutilizable tanque termo termica termico tupper vacia`);

/** Only a known good counts, since the list of things that have a capacity has no end. */
export function isSoldByMeasure(name: string): boolean {
  const { stems, noun } = weighName(readTokens(name).words, false);
  const thing = stems[noun] ?? "";
  const isKnown = ALSO_MEASURED.has(thing) || (isEverydayGood(thing) && !NOT_MEASURED.has(thing));
  const isMould = stems[0] === stemOf("molde");
  return isKnown && !isMould && !stems.some((stem) => WARES.has(stem));
}
