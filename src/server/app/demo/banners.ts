import type { Localized } from "#domain/text/language.ts";
import { type Art, drawing, emoji, group, pack, place } from "./art/art.ts";
import { BUNDLES } from "./catalog/bundles.ts";
import { FRUIT } from "./catalog/fruit.ts";
import type { DemoCategory } from "./catalog/types.ts";

export interface DemoBanner {
  title: Localized;
  text: Localized;
  /** With no category, the banner leads to the whole shop. */
  category?: DemoCategory;
  background: string;
  art: Art;
}

const HALO = drawing('<circle cx="50" cy="50" r="50" fill="currentColor" opacity=".2"/>', "yellow");

/** The page writes over the left half, and a phone crops the left, the top and the bottom. */
function onTheRight(goods: Art): Art {
  return [...place(HALO, 153, 50, 0.8), ...place(goods, 153, 49, 0.9)];
}

export const DEMO_BANNERS: DemoBanner[] = [
  {
    title: { es: "Los mandados, hasta la puerta", en: "Groceries, right to the door" },
    text: {
      es: "A los 168 municipios. Paga desde Cuba o desde fuera.",
      en: "To all 168 municipalities. Pay from Cuba or from abroad.",
    },
    background: "#fff3dc",
    art: onTheRight(
      group(
        [pack("bag", "blue", "rice"), pack("bottle", "yellow", "sunflower"), pack("bag", "red", "coffee")],
        [emoji("bread"), emoji("tomato"), emoji("avocado")],
      ),
    ),
  },
  {
    title: { es: "Frutas con un 15% de rebaja", en: "15% off all fruit" },
    text: {
      es: "Mango, piña, aguacate y más, del campo a tu mesa.",
      en: "Mango, pineapple, avocado and more, from the farm to your table.",
    },
    category: FRUIT,
    background: "#f3f8dd",
    art: onTheRight(
      group(
        [emoji("banana"), emoji("pineapple"), emoji("avocado")],
        [emoji("mango"), emoji("watermelon"), emoji("orange")],
      ),
    ),
  },
  {
    title: { es: "Un combo para los tuyos", en: "A bundle for your family" },
    text: {
      es: "Comida, aseo o un cumpleaños, resueltos en un solo pedido.",
      en: "Food, toiletries or a birthday, sorted in a single order.",
    },
    category: BUNDLES,
    background: "#ffeae0",
    art: onTheRight(
      group(
        [pack("bag", "teal", "cow"), pack("bottle", "orange", "orange"), pack("bag", "purple", "bubbles")],
        [emoji("drumstick"), emoji("cake"), emoji("soap")],
      ),
    ),
  },
];
