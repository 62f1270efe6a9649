import { drawing, EGG_TRAY, emoji, group, pack, pile } from "../art/art.ts";
import { FAN } from "../art/packs.ts";
import type { DemoCategory } from "./types.ts";

export const BUNDLES: DemoCategory = {
  name: { es: "Combos", en: "Bundles" },
  tint: "#feeedd",
  products: [
    {
      sku: "COM-001",
      price: 3290,
      parts: { "DES-001": 3, "DES-002": 1, "DES-003": 1, "CAR-001": 1, "LAC-001": 1, "DES-004": 1 },
      pictures: [
        group(
          [
            pack("bag", "blue", "rice"),
            pack("bottle", "yellow", "sunflower"),
            pack("bag", "navy", "black-beans"),
          ],
          [emoji("drumstick"), emoji("egg"), emoji("coffee")],
        ),
        pack("bag", "blue", "rice"),
        pile(emoji("drumstick")),
        EGG_TRAY,
      ],
      es: [
        "Combo familiar",
        "Lo básico de una semana para cuatro.",
        "Trae 3 kg de arroz, 2 lb de frijoles negros, 1 L de aceite, 10 lb de pollo, 30 huevos y 250 g de café.",
      ],
      en: [
        "Family bundle",
        "A week's basics for four.",
        "Holds 3 kg of rice, 2 lb of black beans, 1 L of oil, 10 lb of chicken, 30 eggs and 250 g of coffee.",
      ],
    },
    {
      sku: "COM-002",
      price: 1590,
      parts: { "DES-004": 1, "LAC-002": 1, "DUL-001": 1, "LAC-006": 1 },
      pictures: [
        group([pack("bag", "red", "coffee"), pack("bag", "teal", "cow")], [emoji("bread"), emoji("butter")]),
      ],
      es: [
        "Combo de desayuno",
        "Café con leche y pan con mantequilla.",
        "Trae 250 g de café, 1 kg de leche en polvo, un pan de molde y 200 g de mantequilla.",
      ],
      en: [
        "Breakfast bundle",
        "Milky coffee and buttered bread.",
        "Holds 250 g of coffee, 1 kg of powdered milk, a sandwich loaf and 200 g of butter.",
      ],
    },
    {
      sku: "COM-003",
      price: 2590,
      salePrice: 2390,
      parts: { "CAR-001": 1, "CAR-011": 3.5, "CAR-008": 1, "CAR-007": 1 },
      pictures: [group([emoji("drumstick"), emoji("steak")], [emoji("bacon"), emoji("hot-dog")])],
      es: [
        "Combo de carnes",
        "Para llenar el congelador.",
        "Trae 10 lb de muslos de pollo, 3.5 lb de carne de puerco, 250 g de beicon y 10 perritos.",
      ],
      en: [
        "Meat bundle",
        "To fill the freezer.",
        "Holds 10 lb of chicken legs, 3.5 lb of pork, 250 g of bacon and 10 hot dogs.",
      ],
    },
    {
      sku: "COM-004",
      price: 1190,
      parts: { "AGR-002": 1, "AGR-001": 1, "AGR-004": 1, "AGR-008": 1, "AGR-009": 1, "AGR-010": 1 },
      pictures: [
        group(
          [emoji("greens"), emoji("corn"), emoji("carrot")],
          [emoji("potato"), emoji("tomato"), emoji("onion")],
        ),
      ],
      es: [
        "Combo del agro",
        "Viandas y vegetales frescos.",
        "Trae 5 lb de papas, 2 lb de tomates, 2 lb de cebolla, 1 lb de zanahorias, 6 mazorcas y un mazo de acelga.",
      ],
      en: [
        "Market bundle",
        "Fresh roots and vegetables.",
        "Holds 5 lb of potatoes, 2 lb of tomatoes, 2 lb of onions, 1 lb of carrots, 6 ears of corn and a bunch of chard.",
      ],
    },
    {
      sku: "COM-005",
      price: 1290,
      parts: { "ASE-001": 1, "ASE-006": 1, "ASE-004": 1, "ASE-002": 1, "ASE-003": 1 },
      pictures: [
        group(
          [
            pack("bottle", "teal", "coconut"),
            pack("bag", "purple", "bubbles"),
            pack("tube", "teal", "tooth"),
          ],
          [emoji("soap"), emoji("toilet-paper")],
        ),
      ],
      es: [
        "Combo de aseo",
        "El aseo del mes en una jaba.",
        "Trae 1 kg de detergente, champú, pasta de dientes, 3 jabones y 4 rollos de papel sanitario.",
      ],
      en: [
        "Toiletries bundle",
        "A month's toiletries in one bag.",
        "Holds 1 kg of washing powder, shampoo, toothpaste, 3 bars of soap and 4 rolls of toilet paper.",
      ],
    },
    {
      sku: "COM-006",
      price: 2090,
      parts: { "DUL-006": 1, "BEB-004": 1, "BEB-005": 1, "DUL-009": 1, "HOG-011": 1 },
      pictures: [
        group(
          [pack("bottle", "brown", "soda"), emoji("balloon"), pack("bottle", "orange", "orange")],
          [emoji("cake"), emoji("lollipop")],
        ),
      ],
      es: [
        "Combo de cumpleaños",
        "La fiesta, aunque estés lejos.",
        "Trae un cake de 12 raciones, 2 refrescos de 1.5 L, 24 chambelonas y 10 globos.",
      ],
      en: [
        "Birthday bundle",
        "A party, even from far away.",
        "Holds a cake for 12, two 1.5 L sodas, 24 lollipops and 10 balloons.",
      ],
    },
    {
      sku: "COM-007",
      price: 5390,
      parts: { "HOG-001": 1, "HOG-002": 1, "HOG-003": 1, "HOG-004": 1 },
      pictures: [group([drawing(FAN, "blue"), emoji("bulb")], [emoji("flashlight"), emoji("candle")])],
      es: [
        "Combo para el apagón",
        "Luz y fresco cuando se va la corriente.",
        "Trae un ventilador, un bombillo y una linterna, todos recargables, y 6 velas.",
      ],
      en: [
        "Blackout bundle",
        "Light and a breeze when the power goes.",
        "Holds a fan, a bulb and a flashlight, all rechargeable, and 6 candles.",
      ],
    },
  ],
};
