import { emoji, pile } from "../art/art.ts";
import type { DemoCategory } from "./types.ts";

export const FRUIT: DemoCategory = {
  name: { es: "Frutas", en: "Fruit" },
  tint: "#fff6d9",
  products: [
    {
      sku: "FRU-001",
      price: 280,
      pictures: [emoji("avocado")],
      es: [
        "Aguacates, 2 unidades",
        "Grandes y mantequillosos.",
        "Te mandamos uno para hoy y otro para dentro de dos días. Cada uno pasa de la libra.",
      ],
      en: [
        "Avocados, pack of 2",
        "Large and buttery.",
        "We send one for today and one for two days from now. Each weighs over a pound.",
      ],
    },
    {
      sku: "FRU-002",
      price: 150,
      pictures: [emoji("banana")],
      es: [
        "Plátano fruta, 1 mano",
        "Unos doce platanitos.",
        "Llegan pintones y maduran en casa. Para la merienda, el batido o al lado del arroz con frijoles.",
      ],
      en: [
        "Bananas, 1 bunch",
        "About twelve small bananas.",
        "They arrive just turning and ripen at home. For a snack, a milkshake or beside rice and beans.",
      ],
    },
    {
      sku: "FRU-003",
      price: 260,
      pictures: [emoji("mango"), pile(emoji("mango"))],
      es: [
        "Mangos 3 lb",
        "Dulces y sin hilacha.",
        "Mango bizcochuelo de El Caney, madurado en la mata. Entran tres o cuatro.",
      ],
      en: [
        "Mangoes 3 lb",
        "Sweet and not stringy.",
        "Bizcochuelo mangoes from El Caney, ripened on the tree. Three or four in all.",
      ],
    },
    {
      sku: "FRU-004",
      price: 200,
      stock: 36,
      pictures: [emoji("pineapple")],
      es: [
        "Piña, 1 unidad",
        "De Ciego de Ávila.",
        "Jugosa y de unas tres libras. Con la cáscara puedes hacer garapiña.",
      ],
      en: [
        "Pineapple, each",
        "From Ciego de Ávila.",
        "Juicy and about three pounds. The peel makes garapiña, a cold drink.",
      ],
    },
    {
      sku: "FRU-005",
      price: 380,
      stock: 14,
      pictures: [emoji("watermelon")],
      es: [
        "Melón de agua, unas 8 lb",
        "Rojo y bien dulce.",
        "Se entrega entero. Frío y en tajadas, o hecho jugo, es lo mejor para el calor.",
      ],
      en: [
        "Watermelon, about 8 lb",
        "Red and very sweet.",
        "Delivered whole. Chilled in slices or as juice, nothing is better in the heat.",
      ],
    },
    {
      sku: "FRU-006",
      price: 220,
      pictures: [pile(emoji("lemon"))],
      es: [
        "Limones 1 lb",
        "De cáscara fina y mucho jugo.",
        "Unos seis por libra. Para la limonada, el pescado y el aliño de la ensalada.",
      ],
      en: [
        "Lemons 1 lb",
        "Thin skinned and juicy.",
        "About six to the pound. For lemonade, fish and salad dressing.",
      ],
    },
    {
      sku: "FRU-007",
      price: 290,
      stock: 0,
      pictures: [emoji("orange")],
      es: [
        "Naranjas 3 lb",
        "Dulces, para jugo.",
        "De Jagüey Grande. Con las tres libras sale más de medio litro de jugo.",
      ],
      en: [
        "Oranges 3 lb",
        "Sweet, for juicing.",
        "From Jagüey Grande. Three pounds give over half a litre of juice.",
      ],
    },
    {
      sku: "FRU-008",
      price: 130,
      stock: 44,
      pictures: [emoji("coconut")],
      es: [
        "Coco seco, 1 unidad",
        "De Baracoa, con su agua.",
        "De masa gruesa, para rallar y hacer dulce, coquitos o leche de coco.",
      ],
      en: [
        "Dry coconut, each",
        "From Baracoa, with its water.",
        "Thick flesh to grate for preserves, sweets or coconut milk.",
      ],
    },
    {
      sku: "FRU-009",
      price: 420,
      stock: 20,
      pictures: [emoji("apple"), pile(emoji("apple"))],
      es: [
        "Manzanas, 6 unidades",
        "Rojas y crujientes.",
        "Importadas y guardadas en frío. Del tamaño justo para la merienda de la escuela.",
      ],
      en: [
        "Apples, pack of 6",
        "Red and crisp.",
        "Imported and kept cold. Just the size for a school snack.",
      ],
    },
  ],
};
