import { emoji, pile } from "../art/art.ts";
import type { DemoCategory } from "./types.ts";

export const VEGETABLES: DemoCategory = {
  name: { es: "Del agro", en: "Vegetables" },
  tint: "#ebf5e1",
  products: [
    {
      sku: "AGR-001",
      price: 240,
      pictures: [emoji("tomato"), pile(emoji("tomato"))],
      es: [
        "Tomates de ensalada 2 lb",
        "Firmes y de buen color.",
        "Escogidos entre pintones y maduros para que te duren la semana. Entran unos seis en las dos libras.",
      ],
      en: [
        "Salad tomatoes 2 lb",
        "Firm and bright.",
        "A mix of ripe and nearly ripe, so that they last the week. About six in two pounds.",
      ],
    },
    {
      sku: "AGR-002",
      price: 390,
      pictures: [pile(emoji("potato"))],
      es: [
        "Papas 5 lb",
        "Medianas y lavadas.",
        "Buenas para freír, para puré y para la carne con papas. Guárdalas a la sombra, fuera de la jaba.",
      ],
      en: [
        "Potatoes 5 lb",
        "Medium sized and washed.",
        "Good for chips, mash and beef stew. Keep them in the shade, out of the bag.",
      ],
    },
    {
      sku: "AGR-003",
      price: 210,
      pictures: [emoji("sweet-potato")],
      es: [
        "Boniato 5 lb",
        "Dulce, de masa amarilla.",
        "De las tierras rojas de Artemisa. Hervido con mojo, frito en ruedas o hecho boniatillo.",
      ],
      en: [
        "Sweet potatoes 5 lb",
        "Sweet, with yellow flesh.",
        "From the red soil of Artemisa. Boil them with mojo, fry them in slices or make boniatillo.",
      ],
    },
    {
      sku: "AGR-004",
      price: 290,
      pictures: [emoji("onion")],
      es: [
        "Cebolla 2 lb",
        "Seca, de cabeza grande.",
        "Para el sofrito y para el bistec encebollado. En un lugar ventilado aguanta un mes.",
      ],
      en: [
        "Onions 2 lb",
        "Large and well dried.",
        "For sofrito and for steak with onions. They keep a month somewhere airy.",
      ],
    },
    {
      sku: "AGR-005",
      price: 250,
      pictures: [pile(emoji("garlic"))],
      es: [
        "Ajo, 10 cabezas",
        "Criollo, de sabor fuerte.",
        "De diente pequeño y mucho aroma, como lo pide el mojo de la yuca. Cosechado en Sancti Spíritus.",
      ],
      en: [
        "Garlic, 10 heads",
        "Local and strong.",
        "Small cloves with plenty of aroma, as mojo for cassava needs. Grown in Sancti Spíritus.",
      ],
    },
    {
      sku: "AGR-006",
      price: 160,
      pictures: [emoji("bell-pepper")],
      es: [
        "Ají pimiento 1 lb",
        "Verde y carnoso, no pica.",
        "Tres o cuatro por libra, de buen tamaño para rellenar o asar.",
      ],
      en: [
        "Bell peppers 1 lb",
        "Green, fleshy and mild.",
        "Three or four to the pound, big enough to stuff or roast.",
      ],
    },
    {
      sku: "AGR-007",
      price: 120,
      pictures: [emoji("cucumber")],
      es: [
        "Pepinos 2 lb",
        "Tiernos y de poca semilla.",
        "Recogidos en el organopónico la mañana de la entrega. Con sal y limón no necesitan más.",
      ],
      en: [
        "Cucumbers 2 lb",
        "Tender, with few seeds.",
        "Picked at the city garden on the morning of delivery. Salt and lime are all they need.",
      ],
    },
    {
      sku: "AGR-008",
      price: 145,
      pictures: [emoji("carrot")],
      es: [
        "Zanahorias 1 lb",
        "Dulces y crujientes.",
        "Para rallar en la ensalada, para la sopa de pollo o para el puré del bebé.",
      ],
      en: [
        "Carrots 1 lb",
        "Sweet and crisp.",
        "To grate into salad, for chicken soup or for the baby's purée.",
      ],
    },
    {
      sku: "AGR-009",
      price: 230,
      stock: 22,
      pictures: [emoji("corn")],
      es: [
        "Maíz tierno, 6 mazorcas",
        "Con sus hojas, para tamales.",
        "En su punto para moler, hervir o echar al ajiaco. Úsalo en los dos primeros días.",
      ],
      en: [
        "Fresh corn, 6 ears",
        "In the husk, for tamales.",
        "Just right to grind, boil or add to ajiaco. Use it within two days.",
      ],
    },
    {
      sku: "AGR-010",
      price: 90,
      pictures: [emoji("greens")],
      es: [
        "Acelga, 1 mazo",
        "De hoja ancha, recién cortada.",
        "Cómela cruda en ensalada o salteada con ajo. Envuelta en un paño húmedo dura cuatro días en el frío.",
      ],
      en: [
        "Chard, 1 bunch",
        "Broad leaves, freshly cut.",
        "Eat it raw in salad or sautéed with garlic. Wrapped in a damp cloth it keeps four days in the fridge.",
      ],
    },
  ],
};
