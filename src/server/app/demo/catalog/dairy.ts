import { beside, EGG_TRAY, emoji, pack, pile } from "../art/art.ts";
import type { DemoCategory } from "./types.ts";

export const DAIRY: DemoCategory = {
  name: { es: "Lácteos y huevos", en: "Dairy and eggs" },
  tint: "#e7f1fb",
  products: [
    {
      sku: "LAC-001",
      price: 790,
      stock: 90,
      pictures: [EGG_TRAY, pile(emoji("egg")), emoji("fried-egg")],
      es: [
        "Cartón de 30 huevos",
        "Frescos, de tamaño mediano.",
        "Los revisamos uno por uno y viajan con otro cartón encima para que lleguen enteros. En el frío duran tres semanas.",
      ],
      en: [
        "Tray of 30 eggs",
        "Fresh and medium sized.",
        "Checked one by one and covered with a second tray so that they arrive whole. They keep three weeks in the fridge.",
      ],
    },
    {
      sku: "LAC-002",
      price: 950,
      salePrice: 850,
      stock: 75,
      maxPerOrder: 4,
      pictures: [beside(pack("bag", "teal", "cow"), emoji("milk")), pack("bag", "teal", "cow")],
      es: [
        "Leche en polvo 1 kg",
        "Entera: rinde ocho litros.",
        "Se disuelve en agua tibia sin hacer grumos y no necesita frío. Usa tres cucharadas por vaso.",
      ],
      en: [
        "Powdered milk 1 kg",
        "Whole milk: makes eight litres.",
        "Dissolves in warm water without lumps and needs no fridge. Use three spoonfuls to a glass.",
      ],
    },
    {
      sku: "LAC-003",
      price: 620,
      stock: 40,
      unit: "lb",
      pictures: [emoji("cheese")],
      es: [
        "Queso gouda",
        "Suave, y se derrite bien.",
        "Cortado de la pieza y sellado el mismo día. Para el pan, la pizza casera o los espaguetis.",
      ],
      en: [
        "Gouda cheese",
        "Mild, and melts well.",
        "Cut from the wheel and sealed the same day. For sandwiches, home-made pizza or spaghetti.",
      ],
    },
    {
      sku: "LAC-004",
      price: 215,
      stock: 100,
      pictures: [pack("carton", "blue", "cow")],
      es: [
        "Leche entera 1 L",
        "De larga vida.",
        "Cerrada se conserva seis meses fuera del frío. Después de abrirla, tómala en tres días.",
      ],
      en: [
        "Whole milk 1 L",
        "Long life.",
        "Keeps six months unopened, out of the fridge. Once open, use within three days.",
      ],
    },
    {
      sku: "LAC-005",
      price: 190,
      stock: 130,
      pictures: [pack("can", "navy", "milk")],
      es: [
        "Leche condensada 397 g",
        "Dulce y cremosa.",
        "La lata del flan, del arroz con leche y del batido de trigo. Trae anilla abrefácil.",
      ],
      en: [
        "Condensed milk 397 g",
        "Sweet and creamy.",
        "The can for flan, rice pudding and milkshakes. It has a ring pull.",
      ],
    },
    {
      sku: "LAC-006",
      price: 310,
      stock: 34,
      pictures: [emoji("butter")],
      es: [
        "Mantequilla 200 g",
        "Con sal, de pura crema.",
        "Para el pan tostado del desayuno y el puré de malanga. La llevamos en nevera hasta la puerta.",
      ],
      en: [
        "Butter 200 g",
        "Salted, from pure cream.",
        "For breakfast toast and mashed malanga. We carry it to the door in a cooler.",
      ],
    },
    {
      sku: "LAC-007",
      price: 295,
      stock: 28,
      pictures: [pack("bottle", "pink", "strawberry")],
      es: [
        "Yogur de fresa 1 L",
        "Batido, para tomar.",
        "De leche de vaca, con pulpa de fruta. Agítalo antes de servir y mantenlo en el frío.",
      ],
      en: [
        "Strawberry yogurt 1 L",
        "Smooth drinking yogurt.",
        "Made from cow's milk with fruit pulp. Shake before serving and keep it cold.",
      ],
    },
    {
      sku: "LAC-008",
      price: 265,
      stock: 0,
      pictures: [pack("bottle", "blue", "milk")],
      es: [
        "Yogur natural 1 L",
        "Sin azúcar.",
        "Solo leche y cultivos, con su punto ácido. Endúlzalo a tu gusto o bátelo con frutas.",
      ],
      en: [
        "Plain yogurt 1 L",
        "Unsweetened.",
        "Just milk and cultures, with a gentle tang. Sweeten to taste or blend it with fruit.",
      ],
    },
    {
      sku: "LAC-009",
      price: 690,
      stock: 5,
      pictures: [emoji("ice-cream")],
      es: [
        "Helado de vainilla 2 L",
        "Una tina para toda la familia.",
        "Helado de crema que da unas veinte bolas. Viaja en nevera; ponlo en el congelador en cuanto llegue.",
      ],
      en: [
        "Vanilla ice cream 2 L",
        "A tub for the whole family.",
        "Dairy ice cream, about twenty scoops. It travels in a cooler; freeze it as soon as it arrives.",
      ],
    },
  ],
};
