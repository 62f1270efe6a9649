import { emoji, pack } from "../art/art.ts";
import type { DemoCategory } from "./types.ts";

export const SWEETS: DemoCategory = {
  name: { es: "Pan y dulces", en: "Bakery and sweets" },
  tint: "#fdebf1",
  products: [
    {
      sku: "DUL-001",
      price: 225,
      pictures: [emoji("bread")],
      es: [
        "Pan de molde 500 g",
        "Suave y ya rebanado.",
        "Horneado el día de la entrega. Trae unas dieciocho rebanadas para tostadas y bocaditos.",
      ],
      en: [
        "Sandwich loaf 500 g",
        "Soft and ready sliced.",
        "Baked on the day of delivery. About eighteen slices for toast and sandwiches.",
      ],
    },
    {
      sku: "DUL-002",
      price: 110,
      pictures: [emoji("baguette")],
      es: [
        "Pan de flauta 300 g",
        "De corteza crujiente.",
        "El del pan con lechón y el café con leche. Si sobra, mañana es pudín.",
      ],
      en: [
        "Cuban loaf 300 g",
        "With a crisp crust.",
        "The bread for roast pork sandwiches and milky coffee. What is left makes tomorrow's pudding.",
      ],
    },
    {
      sku: "DUL-003",
      price: 320,
      stock: 42,
      pictures: [pack("jar", "caramel", "milk")],
      es: [
        "Dulce de leche 450 g",
        "Cremoso, para untar.",
        "Cocinado a fuego lento hasta que toma color de caramelo. Con galletas, en el cake o a cucharadas.",
      ],
      en: [
        "Milk caramel spread 450 g",
        "Creamy dulce de leche.",
        "Simmered slowly until golden. On crackers, in a cake or by the spoonful.",
      ],
    },
    {
      sku: "DUL-004",
      price: 275,
      stock: 37,
      pictures: [pack("can", "yellow", "pineapple")],
      es: [
        "Piña en almíbar 565 g",
        "En ruedas, con almíbar ligero.",
        "Unas ocho ruedas por lata. De postre con queso, o picadita en la ensalada fría.",
      ],
      en: [
        "Pineapple in syrup 565 g",
        "Rings in light syrup.",
        "About eight rings to a can. For dessert with cheese, or chopped into pasta salad.",
      ],
    },
    {
      sku: "DUL-005",
      price: 240,
      salePrice: 199,
      stock: 95,
      pictures: [pack("box", "purple", "cookie"), emoji("cookie")],
      es: [
        "Galletas con chocolate 300 g",
        "Dulces, con chispas.",
        "Seis paqueticos separados para que no se pongan zocatas. Contienen trigo, leche y huevo.",
      ],
      en: [
        "Chocolate chip cookies 300 g",
        "Sweet, with plenty of chips.",
        "Six small packs, so that they stay crisp. They contain wheat, milk and egg.",
      ],
    },
    {
      sku: "DUL-006",
      price: 1600,
      stock: 6,
      pictures: [emoji("cake"), emoji("cake-slice")],
      es: [
        "Cake de cumpleaños, 12 raciones",
        "Con merengue y relleno de fresa.",
        "Panetela mojada en almíbar y decorada el mismo día. Va en su caja, con las velitas.",
      ],
      en: [
        "Birthday cake, 12 servings",
        "With meringue and strawberry filling.",
        "Syrup-soaked sponge, decorated the same day. It comes boxed, with candles.",
      ],
    },
    {
      sku: "DUL-007",
      price: 590,
      stock: 9,
      pictures: [emoji("flan")],
      es: [
        "Flan de leche, 8 raciones",
        "Casero, con su caramelo.",
        "Hecho con huevos y leche condensada, al baño de María. Dura cuatro días en el frío.",
      ],
      en: [
        "Caramel flan, 8 servings",
        "Home style, with its caramel.",
        "Made with eggs and condensed milk in a water bath. Keeps four days in the fridge.",
      ],
    },
    {
      sku: "DUL-008",
      price: 170,
      stock: 0,
      pictures: [emoji("chocolate")],
      es: [
        "Chocolate con leche 100 g",
        "Tableta de cacao de Baracoa.",
        "El peter de toda la vida. Con este calor, guárdalo en la puerta del frío.",
      ],
      en: [
        "Milk chocolate 100 g",
        "A bar of Baracoa cocoa.",
        "The classic bar. In Cuban heat it belongs in the fridge door.",
      ],
    },
    {
      sku: "DUL-009",
      price: 230,
      stock: 58,
      pictures: [emoji("lollipop")],
      es: [
        "Chambelonas, 24 unidades",
        "De sabores surtidos.",
        "De fresa, naranja y uva, envueltas una a una. Alcanzan para llenar la piñata.",
      ],
      en: [
        "Lollipops, pack of 24",
        "Assorted flavours.",
        "Strawberry, orange and grape, each in its wrapper. Enough to fill a piñata.",
      ],
    },
    {
      sku: "DUL-010",
      price: 180,
      stock: 50,
      pictures: [emoji("peanuts")],
      es: [
        "Maní tostado 250 g",
        "Con cáscara y sin sal.",
        "Tostado en tandas pequeñas. Para picar o para hacer turrón en casa.",
      ],
      en: [
        "Roasted peanuts 250 g",
        "In the shell and unsalted.",
        "Roasted in small batches. To snack on or to make brittle at home.",
      ],
    },
  ],
};
