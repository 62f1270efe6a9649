import { UnreadableFile } from "../draft.ts";
import { fileMessages } from "../messages.ts";
import { columnFinder, type Format } from "../reading/table.ts";

const columnOf = columnFinder({
  handle: ["handle", "url handle"],
  name: ["title"],
  sku: ["variant sku", "sku"],
  price: ["variant price", "price"],
});

/** Recognised only to be refused: its newer headings would otherwise pass for the store's own. */
export const shopifyFormat: Format = {
  columnOf,
  recognises: (headings) => headings.some((heading) => columnOf(heading) === "handle"),
  read() {
    throw new UnreadableFile(fileMessages.shopify);
  },
};
