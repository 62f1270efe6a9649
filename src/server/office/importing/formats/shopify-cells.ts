import { fold } from "#domain/text/text.ts";
import { BadValue } from "../common/draft.ts";
import { shopifyMessages } from "./messages.ts";
import { columnFinder } from "./table.ts";

/** Folded: the older heading, then the newer. */
const HEADINGS = {
  handle: ["handle", "url handle"],
  name: ["title"],
  description: ["body html", "description"],
  type: ["type"],
  taxonomy: ["product category"],
  published: ["published", "published on online store"],
  status: ["status"],
  option1: ["option1 value"],
  option2: ["option2 value"],
  option3: ["option3 value"],
  option1_name: ["option1 name"],
  option2_name: ["option2 name"],
  option3_name: ["option3 name"],
  cost: ["cost per item"],
  sku: ["variant sku", "sku"],
  barcode: ["variant barcode", "barcode"],
  price: ["variant price", "price"],
  // The second price, whose marks count as evidence of the file's decimals.
  sale_price: ["variant compare at price", "compare at price"],
  tracker: ["variant inventory tracker", "inventory tracker"],
  stock: ["variant inventory qty", "inventory quantity"],
  image: ["image src", "product image url"],
  image_position: ["image position"],
  variant_image: ["variant image", "variant image url"],
  gift_card: ["gift card"],
  free: ["free", "gratis"],
};

export type ShopifyColumn = keyof typeof HEADINGS;

export const shopifyColumnOf: (heading: string) => ShopifyColumn | undefined = columnFinder(HEADINGS);

export function readShopifyStatus(cell: string): boolean | undefined {
  if (cell === "") return undefined;
  const status = fold(cell);
  if (!["active", "draft", "archived", "unlisted"].includes(status))
    throw new BadValue(shopifyMessages.status);
  return status === "active";
}
