import { beside, emoji, pack, pile } from "../art/art.ts";
import type { DemoCategory, DemoProduct } from "./types.ts";

const scented = (value: string): Partial<DemoProduct> => ({
  family: "Jabón de tocador",
  options: [{ name: "Aroma", value }],
  isNew: true,
});

export const TOILETRIES: DemoCategory = {
  name: { es: "Aseo", en: "Toiletries" },
  tint: "#eeeafb",
  products: [
    {
      sku: "ASE-001",
      price: 320,
      stock: 115,
      pictures: [pack("bag", "purple", "bubbles"), beside(pack("bag", "purple", "bubbles"), emoji("shirt"))],
      es: [
        "Detergente en polvo 1 kg",
        "Para lavar a mano o en lavadora.",
        "Hace buena espuma aun con agua dura y sirve para ropa blanca y de color. Rinde unos veinte lavados.",
      ],
      en: [
        "Washing powder 1 kg",
        "For hand or machine washing.",
        "Lathers even in hard water and suits whites and colours. About twenty washes.",
      ],
    },
    {
      sku: "ASE-002",
      price: 270,
      stock: 170,
      pictures: [emoji("soap"), pile(emoji("soap"))],
      es: [
        "Jabón de baño 3 × 125 g",
        "Cremoso, de olor suave.",
        "Tres pastillas con glicerina que no resecan la piel ni se deshacen en la jabonera.",
      ],
      en: [
        "Bath soap 3 × 125 g",
        "Creamy and lightly scented.",
        "Three glycerine bars that neither dry the skin nor melt in the dish.",
      ],
    },
    {
      sku: "ASE-003",
      price: 260,
      stock: 140,
      pictures: [emoji("toilet-paper")],
      es: [
        "Papel sanitario, 4 rollos",
        "De doble hoja.",
        "Blanco y sin perfume, con treinta metros por rollo.",
      ],
      en: ["Toilet paper, 4 rolls", "Two ply.", "White and unscented, with thirty metres on each roll."],
    },
    {
      sku: "ASE-004",
      price: 190,
      stock: 105,
      pictures: [pack("tube", "teal", "tooth")],
      es: [
        "Pasta de dientes 100 ml",
        "Con flúor y sabor a menta.",
        "Protege contra las caries. Para los niños basta una cantidad como un chícharo.",
      ],
      en: [
        "Toothpaste 100 ml",
        "Mint, with fluoride.",
        "Protects against cavities. A pea-sized amount is enough for children.",
      ],
    },
    {
      sku: "ASE-005",
      price: 150,
      stock: 66,
      pictures: [emoji("toothbrush")],
      es: [
        "Cepillos de dientes, 2 unidades",
        "De cerdas suaves.",
        "Para adultos, en dos colores distintos para no confundirlos. Cámbialos cada tres meses.",
      ],
      en: [
        "Toothbrushes, pack of 2",
        "With soft bristles.",
        "Adult size, in two colours so that nobody mixes them up. Replace every three months.",
      ],
    },
    {
      sku: "ASE-006",
      price: 385,
      stock: 47,
      pictures: [pack("bottle", "teal", "coconut")],
      es: [
        "Champú de coco 400 ml",
        "Para todo tipo de pelo.",
        "Limpia sin resecar y se enjuaga con poca agua. Se puede usar a diario.",
      ],
      en: [
        "Coconut shampoo 400 ml",
        "For all hair types.",
        "Cleans without drying and rinses out with little water. Gentle enough for every day.",
      ],
    },
    {
      sku: "ASE-007",
      price: 410,
      stock: 25,
      pictures: [emoji("lotion")],
      es: [
        "Crema para el cuerpo 400 ml",
        "Hidratante, con dosificador.",
        "Lleva sábila y se absorbe rápido, sin dejar la piel pegajosa con el calor.",
      ],
      en: [
        "Body lotion 400 ml",
        "Moisturising, with a pump.",
        "Made with aloe. It sinks in fast and is not sticky in the heat.",
      ],
    },
    {
      sku: "ASE-008",
      price: 1090,
      stock: 4,
      pictures: [pack("bag", "blue", "baby")],
      es: [
        "Culeros desechables, 30 unidades",
        "Talla M: de 6 a 10 kg.",
        "Pañales con cierres que se pueden volver a pegar. Absorben toda la noche.",
      ],
      en: [
        "Disposable diapers, pack of 30",
        "Size M: 6 to 10 kg.",
        "With tabs that can be fastened again. They stay dry all night.",
      ],
    },
    {
      sku: "ASE-009",
      price: 240,
      stock: 0,
      pictures: [emoji("razor")],
      es: [
        "Máquina de afeitar con 5 cuchillas",
        "De metal, con repuestos.",
        "La clásica de doble filo, que dura años. Sécala después de cada uso.",
      ],
      en: [
        "Safety razor with 5 blades",
        "Metal, with spare blades.",
        "The classic double-edged razor that lasts for years. Dry it after each shave.",
      ],
    },
    {
      sku: "ASE-010",
      price: 95,
      stock: 60,
      ...scented("Rosa"),
      pictures: [beside(pack("box", "pink", "bubbles"), emoji("soap"))],
      es: [
        "Jabón de tocador rosa 100 g",
        "Floral y dulce.",
        "Una pastilla con aroma de rosa, para las manos y el cuerpo.",
      ],
      en: ["Rose toilet soap 100 g", "Sweet and floral.", "A rose-scented bar for hands and body."],
    },
    {
      sku: "ASE-011",
      price: 95,
      stock: 45,
      ...scented("Limón"),
      pictures: [beside(pack("box", "yellow", "bubbles"), emoji("soap"))],
      es: [
        "Jabón de tocador limón 100 g",
        "Fresco, para el calor.",
        "Una pastilla con aroma de limón, para las manos y el cuerpo.",
      ],
      en: ["Lemon toilet soap 100 g", "Fresh, for hot days.", "A lemon-scented bar for hands and body."],
    },
    {
      sku: "ASE-012",
      price: 95,
      stock: 0,
      ...scented("Lavanda"),
      pictures: [beside(pack("box", "purple", "bubbles"), emoji("soap"))],
      es: [
        "Jabón de tocador lavanda 100 g",
        "Suave, para antes de dormir.",
        "Una pastilla con aroma de lavanda, para las manos y el cuerpo.",
      ],
      en: [
        "Lavender toilet soap 100 g",
        "Gentle, for bedtime.",
        "A lavender-scented bar for hands and body.",
      ],
    },
  ],
};
