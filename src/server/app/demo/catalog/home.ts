import { beside, drawing, emoji, pack, pile } from "../art/art.ts";
import { FAN } from "../art/packs.ts";
import type { DemoCategory } from "./types.ts";

export const HOME: DemoCategory = {
  name: { es: "Hogar", en: "Home" },
  tint: "#eaf0f4",
  products: [
    {
      sku: "HOG-001",
      price: 4500,
      salePrice: 3990,
      stock: 15,
      pictures: [drawing(FAN, "blue"), beside(drawing(FAN, "blue"), emoji("battery"))],
      es: [
        "Ventilador recargable 12 pulgadas",
        "Hasta ocho horas sin corriente.",
        "Tiene tres velocidades y un puerto USB para el celular. Se carga en cinco horas a 110 o 220 V.",
      ],
      en: [
        "Rechargeable fan 12 inches",
        "Up to eight hours without power.",
        "Three speeds and a USB port for a phone. Charges in five hours on 110 or 220 V.",
      ],
    },
    {
      sku: "HOG-002",
      price: 650,
      stock: 60,
      pictures: [emoji("bulb")],
      es: [
        "Bombillo LED recargable 12 W",
        "Sigue encendido en el apagón.",
        "Se carga solo mientras hay corriente y después alumbra cuatro horas. Es de rosca normal, E27.",
      ],
      en: [
        "Rechargeable LED bulb 12 W",
        "Stays on in a blackout.",
        "Charges while there is power, then shines for four hours. Standard E27 screw fitting.",
      ],
    },
    {
      sku: "HOG-003",
      price: 890,
      stock: 21,
      pictures: [emoji("flashlight")],
      es: [
        "Linterna recargable",
        "Luz LED, se carga por USB.",
        "Alumbra diez horas en el modo bajo y aguanta la llovizna. Incluye el cable.",
      ],
      en: [
        "Rechargeable flashlight",
        "LED, charged by USB.",
        "Runs ten hours on low and stands up to drizzle. The cable is included.",
      ],
    },
    {
      sku: "HOG-004",
      price: 200,
      stock: 150,
      pictures: [emoji("candle")],
      es: [
        "Velas blancas, 6 unidades",
        "Cinco horas de luz cada una.",
        "De parafina, sin olor y de poco humo. Ponlas en una base firme y no las dejes solas.",
      ],
      en: [
        "White candles, pack of 6",
        "Five hours of light each.",
        "Unscented paraffin with little smoke. Stand them firmly and never leave them alone.",
      ],
    },
    {
      sku: "HOG-005",
      price: 280,
      stock: 80,
      pictures: [pile(emoji("battery"))],
      es: [
        "Pilas AA, 4 unidades",
        "Alcalinas, de 1.5 V.",
        "Para el radio, el reloj y el mando del televisor. Guardadas conservan la carga cinco años.",
      ],
      en: [
        "AA batteries, pack of 4",
        "Alkaline, 1.5 V.",
        "For the radio, the clock and the remote. They hold their charge for five years in a drawer.",
      ],
    },
    {
      sku: "HOG-006",
      price: 1850,
      stock: 1,
      pictures: [emoji("radio")],
      es: [
        "Radio portátil AM/FM",
        "De pilas o con corriente.",
        "Para seguir el parte del tiempo y la pelota cuando no hay luz. Usa cuatro pilas AA, que se venden aparte.",
      ],
      en: [
        "Portable AM/FM radio",
        "Runs on batteries or mains.",
        "To follow the weather and the baseball when the power is out. Takes four AA batteries, sold separately.",
      ],
    },
    {
      sku: "HOG-007",
      price: 1290,
      stock: 17,
      pictures: [emoji("fried-egg")],
      es: [
        "Sartén antiadherente 24 cm",
        "Para fogón de gas o eléctrico.",
        "De aluminio grueso, con mango que no se calienta. Fríe un huevo con una gota de aceite.",
      ],
      en: [
        "Non-stick frying pan 24 cm",
        "For gas or electric stoves.",
        "Thick aluminium with a handle that stays cool. Fries an egg in a drop of oil.",
      ],
    },
    {
      sku: "HOG-008",
      price: 450,
      stock: 32,
      pictures: [emoji("bucket")],
      es: [
        "Cubo plástico 12 L",
        "Resistente, con asa.",
        "Para cargar y guardar agua o para baldear. No se raja con el sol.",
      ],
      en: [
        "Plastic bucket 12 L",
        "Sturdy, with a handle.",
        "To carry and store water or to wash the floor. It does not crack in the sun.",
      ],
    },
    {
      sku: "HOG-009",
      price: 380,
      stock: 27,
      pictures: [emoji("broom")],
      es: [
        "Escoba con palo",
        "De fibra natural.",
        "Barre bien dentro de la casa, en el portal y en el patio. El palo es de madera y mide 1.20 m.",
      ],
      en: [
        "Broom with handle",
        "Natural fibre.",
        "Sweeps well indoors, on the porch and in the yard. The wooden handle is 1.2 m long.",
      ],
    },
    {
      sku: "HOG-010",
      price: 210,
      stock: 74,
      pictures: [beside(pack("bottle", "green", "lemon"), emoji("sponge"))],
      es: [
        "Detergente de fregar 750 ml",
        "De limón, con esponja.",
        "Concentrado: unas gotas le quitan la grasa a toda la loza de la comida.",
      ],
      en: [
        "Dish soap 750 ml",
        "Lemon scented, with a sponge.",
        "Concentrated: a few drops take the grease off a whole meal's dishes.",
      ],
    },
    {
      sku: "HOG-011",
      price: 120,
      stock: 40,
      isNew: true,
      pictures: [pile(emoji("balloon"))],
      es: [
        "Globos, 10 unidades",
        "De colores surtidos.",
        "Se inflan a pulmón y aguantan toda la fiesta. No los dejes al alcance de los bebés.",
      ],
      en: [
        "Balloons, pack of 10",
        "In assorted colours.",
        "Easy to blow up, and they last the whole party. Keep them away from babies.",
      ],
    },
  ],
};
