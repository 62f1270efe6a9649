import { beside, emoji, pack, pile } from "../art/art.ts";
import type { DemoCategory } from "./types.ts";

export const PANTRY: DemoCategory = {
  name: { es: "Despensa", en: "Pantry" },
  tint: "#fdf1dc",
  products: [
    {
      sku: "DES-001",
      price: 189,
      stock: 240,
      pictures: [
        pack("bag", "blue", "rice"),
        beside(pack("bag", "blue", "rice"), emoji("rice")),
        emoji("rice"),
      ],
      es: [
        "Arroz blanco 1 kg",
        "Grano largo, limpio y listo para la olla.",
        "Queda desgranado y no hay que escogerlo. Un paquete da para unas diez raciones de arroz blanco o de congrí.",
      ],
      en: [
        "White rice 1 kg",
        "Long grain, clean and ready for the pot.",
        "Cooks up fluffy and needs no sorting. One bag makes about ten servings of plain rice or congrí.",
      ],
    },
    {
      sku: "DES-002",
      price: 345,
      stock: 180,
      pictures: [
        pack("bag", "navy", "black-beans"),
        beside(pack("bag", "navy", "black-beans"), emoji("stew")),
      ],
      es: [
        "Frijoles negros 2 lb",
        "De cosecha nueva: se ablandan rápido.",
        "Para el potaje de todos los días o los moros del domingo. Déjalos en remojo la noche antes y cuajan solos.",
      ],
      en: [
        "Black beans 2 lb",
        "From the new harvest, so they soften fast.",
        "For everyday bean soup or Sunday's rice and beans. Soak them overnight and they thicken on their own.",
      ],
    },
    {
      sku: "DES-003",
      price: 399,
      salePrice: 349,
      stock: 150,
      pictures: [
        pack("bottle", "yellow", "sunflower"),
        beside(pack("bottle", "yellow", "sunflower"), emoji("sunflower")),
      ],
      es: [
        "Aceite de girasol 1 L",
        "Refinado, para freír y aliñar.",
        "De sabor suave, aguanta bien el calor del sartén. Viene en pomo plástico con tapa de rosca.",
      ],
      en: [
        "Sunflower oil 1 L",
        "Refined, for frying and dressing.",
        "Mild in taste and steady in a hot pan. Comes in a plastic bottle with a screw cap.",
      ],
    },
    {
      sku: "DES-004",
      price: 450,
      stock: 96,
      pictures: [
        pack("bag", "red", "coffee"),
        beside(pack("bag", "red", "coffee"), emoji("coffee")),
        emoji("coffee"),
      ],
      es: [
        "Café molido 250 g",
        "Tueste oscuro, sin mezcla.",
        "Café puro de las lomas de Oriente, molido fino para la cafetera. Sellado al vacío para que conserve el aroma.",
      ],
      en: [
        "Ground coffee 250 g",
        "Dark roast, with nothing mixed in.",
        "Pure coffee from the eastern hills, ground fine for a stovetop pot. Vacuum sealed to keep its aroma.",
      ],
    },
    {
      sku: "DES-005",
      price: 195,
      stock: 200,
      pictures: [beside(pack("bag", "pink", "sugar-cubes"), pile(emoji("sugar-cubes")))],
      es: [
        "Azúcar blanca 1 kg",
        "Refinada, de caña.",
        "De grano fino, se disuelve enseguida en el café, los jugos y el almíbar. Guárdala en un pomo seco y bien tapado.",
      ],
      en: [
        "White sugar 1 kg",
        "Refined cane sugar.",
        "Fine crystals that dissolve at once in coffee, juice and syrup. Keep it in a dry, closed jar.",
      ],
    },
    {
      sku: "DES-006",
      price: 365,
      stock: 70,
      pictures: [pack("bag", "green", "beans")],
      es: [
        "Frijoles colorados 2 lb",
        "Grano grande, de caldo espeso.",
        "Los del congrí oriental y del potaje con calabaza y chorizo. Vienen escogidos y sin piedras.",
      ],
      en: [
        "Red beans 2 lb",
        "Large beans that make a thick broth.",
        "The ones for eastern congrí and for soup with pumpkin and chorizo. Sorted and free of stones.",
      ],
    },
    {
      sku: "DES-007",
      price: 125,
      stock: 160,
      pictures: [pack("box", "navy", "spaghetti"), emoji("spaghetti")],
      es: [
        "Espaguetis 500 g",
        "De sémola de trigo duro.",
        "Están en nueve minutos y no se pegan. Un paquete resuelve la comida de cuatro personas.",
      ],
      en: [
        "Spaghetti 500 g",
        "Made from durum wheat semolina.",
        "Ready in nine minutes and does not stick. One pack is dinner for four.",
      ],
    },
    {
      sku: "DES-008",
      price: 165,
      stock: 110,
      pictures: [pack("can", "red", "tomato")],
      es: [
        "Puré de tomate 400 g",
        "Espeso, de tomates maduros.",
        "La base del sofrito, del enchilado y de la salsa de los espaguetis. Una vez abierto, pásalo a un pomo y guárdalo en el frío.",
      ],
      en: [
        "Tomato purée 400 g",
        "Thick, from ripe tomatoes.",
        "The base of sofrito, stews and pasta sauce. Once open, move it to a jar and refrigerate.",
      ],
    },
    {
      sku: "DES-009",
      price: 175,
      stock: 85,
      pictures: [pack("bag", "caramel", "wheat")],
      es: [
        "Harina de trigo 1 kg",
        "Para pan, frituras y dulces.",
        "Harina blanca de todo uso, sin levadura. Sirve igual para empanizar que para la masa de las croquetas.",
      ],
      en: [
        "Wheat flour 1 kg",
        "For bread, fritters and cakes.",
        "Plain all-purpose flour with no raising agent. As good for breading as for croquettes.",
      ],
    },
    {
      sku: "DES-010",
      price: 155,
      stock: 0,
      pictures: [pack("bag", "yellow", "corn")],
      es: [
        "Harina de maíz 1 kg",
        "Amarilla, de molido fino.",
        "Para el tamal en cazuela, la harina con huevo frito o el majarete. Se cocina en media hora.",
      ],
      en: [
        "Cornmeal 1 kg",
        "Yellow and finely ground.",
        "For tamal en cazuela, cornmeal with a fried egg, or pudding. Cooks in half an hour.",
      ],
    },
    {
      sku: "DES-011",
      price: 75,
      pictures: [emoji("salt")],
      es: [
        "Sal fina 500 g",
        "Yodada, de salina.",
        "Sal de mar seca y suelta, en un envase con tapa de salero que la protege de la humedad.",
      ],
      en: [
        "Fine salt 500 g",
        "Iodised sea salt.",
        "Dry, free-running salt in a shaker that keeps the damp out.",
      ],
    },
    {
      sku: "DES-012",
      price: 210,
      stock: 64,
      pictures: [pack("tin", "blue", "fish")],
      es: [
        "Atún en aceite 170 g",
        "En trozos, con abrefácil.",
        "No necesita frío ni fogón: bueno para tener a mano cuando se va la luz. Peso escurrido: 120 g.",
      ],
      en: [
        "Tuna in oil 170 g",
        "Chunks, in an easy-open tin.",
        "Needs no fridge or stove, so it is good to have when the power goes. Drained weight: 120 g.",
      ],
    },
    {
      sku: "DES-013",
      price: 260,
      stock: 4,
      pictures: [pack("jar", "green", "olive")],
      es: [
        "Aceitunas sin hueso 300 g",
        "Verdes, en salmuera.",
        "El toque del picadillo a la habanera y de la ensalada fría. El pomo es de cristal y se puede volver a tapar.",
      ],
      en: [
        "Pitted olives 300 g",
        "Green olives in brine.",
        "The finishing touch for Havana-style mince and pasta salad. The glass jar can be closed again.",
      ],
    },
    {
      sku: "DES-014",
      price: 420,
      stock: 38,
      pictures: [emoji("honey")],
      es: [
        "Miel de abejas 350 g",
        "Pura, de flores silvestres.",
        "Cosechada en la Ciénaga de Zapata. Si se cristaliza, ponla un rato al baño de María. No se la des a menores de un año.",
      ],
      en: [
        "Honey 350 g",
        "Pure wildflower honey.",
        "Harvested in the Zapata wetlands. If it sets, stand it in warm water. Not for babies under one year.",
      ],
    },
    {
      sku: "DES-015",
      price: 369,
      stock: 60,
      isNew: true,
      pictures: [pack("bottle", "green", "beans")],
      es: [
        "Aceite de soya 1 L",
        "Refinado, para el diario.",
        "Casi no tiene sabor y no humea al freír. El pomo es plástico.",
      ],
      en: [
        "Soybean oil 1 L",
        "Refined, for every day.",
        "Nearly tasteless, and it does not smoke in the pan. The bottle is plastic.",
      ],
    },
  ],
};
