import { beside, emoji, pack, pile } from "../art/art.ts";
import type { DemoCategory } from "./types.ts";

export const DRINKS: DemoCategory = {
  name: { es: "Bebidas", en: "Drinks" },
  tint: "#e2f5f2",
  products: [
    {
      sku: "BEB-001",
      price: 195,
      stock: 88,
      pictures: [
        pack("carton", "orange", "mango"),
        beside(pack("carton", "orange", "mango"), emoji("mango")),
      ],
      es: [
        "Jugo de mango 1 L",
        "Néctar espeso, con pulpa.",
        "Listo para tomar, sin colorantes. Cerrado no necesita frío.",
      ],
      en: [
        "Mango juice 1 L",
        "A thick nectar with pulp.",
        "Ready to drink, with no colouring. Needs no fridge until opened.",
      ],
    },
    {
      sku: "BEB-002",
      price: 195,
      stock: 62,
      pictures: [pack("carton", "green", "pineapple")],
      es: [
        "Jugo de piña 1 L",
        "Refrescante y poco dulce.",
        "Hecho con piñas maduras y sin azúcar añadida. Agítalo y sírvelo con hielo.",
      ],
      en: [
        "Pineapple juice 1 L",
        "Refreshing and not too sweet.",
        "Made from ripe pineapples with no added sugar. Shake and serve over ice.",
      ],
    },
    {
      sku: "BEB-003",
      price: 330,
      stock: 54,
      pictures: [pile(emoji("juice-box"))],
      es: [
        "Juguitos de manzana 6 × 200 ml",
        "Con absorbente, para la merienda.",
        "Seis cajitas que caben en la mochila y no necesitan frío.",
      ],
      en: [
        "Apple juice boxes 6 × 200 ml",
        "With straws, for snack time.",
        "Six small boxes that fit in a school bag and need no fridge.",
      ],
    },
    {
      sku: "BEB-004",
      price: 175,
      stock: 120,
      pictures: [pack("bottle", "brown", "soda")],
      es: [
        "Refresco de cola 1.5 L",
        "Con gas, tamaño familiar.",
        "Da para seis vasos. Tápalo bien y guárdalo en el frío para que no pierda el gas.",
      ],
      en: [
        "Cola 1.5 L",
        "Fizzy and family sized.",
        "Pours six glasses. Close it tightly and keep it cold so that it stays fizzy.",
      ],
    },
    {
      sku: "BEB-005",
      price: 175,
      stock: 72,
      pictures: [pack("bottle", "orange", "orange")],
      es: [
        "Refresco de naranja 1.5 L",
        "El de los cumpleaños.",
        "Gaseado y sin cafeína. El compañero de la cajita con cake y croquetas.",
      ],
      en: [
        "Orange soda 1.5 L",
        "The birthday party favourite.",
        "Fizzy and caffeine free. It goes with the party box of cake and croquettes.",
      ],
    },
    {
      sku: "BEB-006",
      price: 540,
      salePrice: 480,
      stock: 48,
      pictures: [pile(pack("drinkCan", "brown", "wheat")), pack("drinkCan", "brown", "wheat")],
      es: [
        "Malta 6 × 355 ml",
        "Oscura, dulce y sin alcohol.",
        "Seis latas de malta de cebada. Tómala bien fría, sola o con leche condensada.",
      ],
      en: [
        "Malt drink 6 × 355 ml",
        "Dark, sweet and alcohol free.",
        "Six cans of barley malt. Drink it ice cold, alone or with condensed milk.",
      ],
    },
    {
      sku: "BEB-007",
      price: 160,
      pictures: [pack("jug", "sky", "droplet")],
      es: [
        "Agua natural 5 L",
        "De manantial, sin gas.",
        "Un pomo con asa, fácil de cargar. Conviene tener uno de reserva para los días sin agua.",
      ],
      en: [
        "Still water 5 L",
        "Spring water.",
        "A jug with a handle, easy to carry. Worth keeping one for days when the tap is dry.",
      ],
    },
    {
      sku: "BEB-008",
      price: 185,
      stock: 2,
      pictures: [pack("box", "green", "tea")],
      es: [
        "Té verde, 20 bolsitas",
        "Suave, para tomar frío o caliente.",
        "Cada bolsita viene en su sobre. Déjala tres minutos en agua caliente y añade miel o limón.",
      ],
      en: [
        "Green tea, 20 bags",
        "Mild, to drink hot or iced.",
        "Each bag has its own envelope. Steep for three minutes and add honey or lemon.",
      ],
    },
    {
      sku: "BEB-009",
      price: 395,
      stock: 33,
      pictures: [pack("can", "brown", "chocolate")],
      es: [
        "Chocolate en polvo 400 g",
        "Instantáneo, para la leche.",
        "Cacao con azúcar que se disuelve también en frío. Rinde unas veinte tazas.",
      ],
      en: [
        "Drinking chocolate 400 g",
        "Instant, to stir into milk.",
        "Sweetened cocoa that dissolves even in cold milk. Makes about twenty cups.",
      ],
    },
    {
      sku: "BEB-010",
      price: 65,
      stock: 480,
      tiers: [{ from: 10, price: 55 }],
      isNew: true,
      pictures: [pack("drinkCan", "green", "wheat")],
      es: [
        "Cerveza clara, lata 355 ml",
        "Ligera, para tomar bien fría.",
        "Rubia y de poco amargor, con 4.5 grados de alcohol. Solo para mayores de 18 años.",
      ],
      en: [
        "Lager beer, 355 ml can",
        "Light, and best ice cold.",
        "Pale and barely bitter, with 4.5% alcohol. For adults only.",
      ],
    },
    {
      sku: "BEB-011",
      price: 1200,
      parts: { "BEB-010": 24 },
      isNew: true,
      pictures: [beside(pack("box", "green", "wheat"), pack("drinkCan", "green", "wheat"))],
      es: [
        "Cerveza clara, caja de 24 latas",
        "La caja cerrada sale más barata.",
        "Veinticuatro latas de 355 ml, para la fiesta o el dominó. Solo para mayores de 18 años.",
      ],
      en: [
        "Lager beer, case of 24 cans",
        "Cheaper by the case.",
        "Twenty-four 355 ml cans, for a party or a game of dominoes. For adults only.",
      ],
    },
  ],
};
