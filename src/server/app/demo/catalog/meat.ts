import { beside, emoji, pack, pile } from "../art/art.ts";
import type { DemoCategory } from "./types.ts";

export const MEAT: DemoCategory = {
  name: { es: "Carnes", en: "Meat and fish" },
  tint: "#fde9e4",
  products: [
    {
      sku: "CAR-001",
      price: 1190,
      stock: 80,
      pictures: [pile(emoji("drumstick")), emoji("drumstick")],
      es: [
        "Muslos de pollo 10 lb",
        "Congelados, en bolsa sellada.",
        "Muslo con contramuslo, de ocho a diez piezas por bolsa. Para el fricasé, el arroz con pollo o el horno.",
      ],
      en: [
        "Chicken legs 10 lb",
        "Frozen, in a sealed bag.",
        "Drumstick and thigh, eight to ten pieces a bag. For fricassee, chicken and rice, or roasting.",
      ],
    },
    {
      sku: "CAR-002",
      price: 890,
      stock: 45,
      pictures: [emoji("steak"), beside(emoji("steak"), emoji("onion"))],
      es: [
        "Bistec de puerco 2 lb",
        "De pierna, cortado fino.",
        "Unos ocho bistecs limpios, listos para adobar con ajo y naranja agria. Se entregan congelados.",
      ],
      en: [
        "Pork steaks 2 lb",
        "Thinly cut from the leg.",
        "About eight trimmed steaks, ready for garlic and sour orange. Delivered frozen.",
      ],
    },
    {
      sku: "CAR-003",
      price: 3450,
      salePrice: 3150,
      stock: 12,
      pictures: [emoji("roast")],
      es: [
        "Pierna de puerco 10 lb",
        "Con hueso y pellejo, para asar.",
        "La pieza de las fiestas: alcanza para doce personas. Adóbala la víspera y ásala despacio unas cuatro horas.",
      ],
      en: [
        "Pork leg 10 lb",
        "Bone in and skin on, for roasting.",
        "The joint for a celebration: it feeds twelve. Marinate it the day before and roast slowly for about four hours.",
      ],
    },
    {
      sku: "CAR-004",
      price: 395,
      stock: 30,
      pictures: [beside(pack("bag", "brown", "cow"), emoji("onion"))],
      es: [
        "Hígado de res 1 lb",
        "Limpio y en filetes.",
        "Rico en hierro y rápido de hacer: a la italiana, con bastante ají y cebolla. Viene congelado en bolsa sellada.",
      ],
      en: [
        "Beef liver 1 lb",
        "Trimmed and sliced.",
        "Rich in iron and quick to cook with plenty of peppers and onion. Frozen in a sealed bag.",
      ],
    },
    {
      sku: "CAR-005",
      price: 220,
      stock: 120,
      pictures: [pack("bag", "orange", "chicken")],
      es: [
        "Picadillo de pollo 400 g",
        "Sin condimentar, congelado.",
        "Rinde para cuatro con un buen sofrito. Sirve también para albóndigas, croquetas y papas rellenas.",
      ],
      en: [
        "Minced chicken 400 g",
        "Unseasoned and frozen.",
        "Serves four with a good sofrito. Also good for meatballs, croquettes and stuffed potatoes.",
      ],
    },
    {
      sku: "CAR-006",
      price: 480,
      stock: 0,
      pictures: [pack("bag", "red", "cow")],
      es: [
        "Picadillo de res 1 lb",
        "Solo carne, sin soya.",
        "Molido de carne magra, con poca grasa. Descongélalo en el frío y cocínalo el mismo día.",
      ],
      en: [
        "Minced beef 1 lb",
        "All meat, no soy.",
        "Ground from lean cuts, with little fat. Thaw in the fridge and cook the same day.",
      ],
    },
    {
      sku: "CAR-007",
      price: 185,
      stock: 140,
      pictures: [pack("bag", "yellow", "hot-dog"), emoji("hot-dog")],
      es: [
        "Perritos de pollo, 10 unidades",
        "La merienda más rápida.",
        "Salchichas ya cocidas: basta calentarlas tres minutos. Van con pan, con arroz amarillo o con espaguetis.",
      ],
      en: [
        "Chicken hot dogs, pack of 10",
        "The quickest snack there is.",
        "Already cooked, so three minutes' heating is enough. Good in a bun, with yellow rice or with spaghetti.",
      ],
    },
    {
      sku: "CAR-008",
      price: 475,
      stock: 26,
      pictures: [emoji("bacon")],
      es: [
        "Beicon ahumado 250 g",
        "En lascas, sellado al vacío.",
        "Ahumado con leña. Dos lascas bastan para darle sabor a un potaje o a un arroz frito.",
      ],
      en: [
        "Smoked bacon 250 g",
        "Sliced and vacuum packed.",
        "Smoked over wood. Two rashers are enough to flavour a bean soup or fried rice.",
      ],
    },
    {
      sku: "CAR-009",
      price: 980,
      stock: 3,
      pictures: [emoji("fish")],
      es: [
        "Pescado entero 3 lb",
        "De mar, escamado y limpio.",
        "Una o dos piezas, según la pesca del día. Fríelo en ruedas y aprovecha la cabeza para la sopa.",
      ],
      en: [
        "Whole fish 3 lb",
        "Sea fish, scaled and gutted.",
        "One or two fish, depending on the day's catch. Fry it in steaks and use the head for soup.",
      ],
    },
    {
      sku: "CAR-010",
      price: 1150,
      stock: 18,
      pictures: [emoji("shrimp"), pile(emoji("shrimp"))],
      es: [
        "Camarones 1 lb",
        "Medianos, crudos y congelados.",
        "Unos cuarenta por libra. Al ajillo o enchilados están en cinco minutos.",
      ],
      en: [
        "Shrimp 1 lb",
        "Medium, raw and frozen.",
        "About forty to the pound. In garlic or tomato sauce they are done in five minutes.",
      ],
    },
    {
      sku: "CAR-011",
      price: 240,
      stock: 86.5,
      unit: "lb",
      isNew: true,
      pictures: [pile(emoji("steak"))],
      es: [
        "Carne de puerco",
        "Fresca y con hueso, cortada al momento.",
        "De paleta y costilla, para fricasé o para freír. La pesamos al preparar tu pedido.",
      ],
      en: [
        "Fresh pork",
        "Bone in, and cut to order.",
        "Shoulder and rib, for stewing or frying. We weigh it as we pack your order.",
      ],
    },
  ],
};
