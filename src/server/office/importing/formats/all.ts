import type { Sample } from "../columns/evidence.ts";
import type { Heading } from "../columns/heading.ts";
import { listFormat } from "./list.ts";
import { loyverseFormat } from "./loyverse.ts";
import { odooFormat } from "./odoo.ts";
import { shopifyFormat } from "./shopify.ts";
import type { Format } from "./table.ts";
import { wooCommerceFormat } from "./woocommerce.ts";

/** The first that recognises a header reads the file. */
const EXPORTS: Format[] = [loyverseFormat, shopifyFormat, wooCommerceFormat, odooFormat];

export function formatOf(samples: Sample[]): Format {
  return EXPORTS.find((format) => format.recognises(samples)) ?? listFormat;
}

export function isKnownHeading(heading: Heading): boolean {
  const sample = { heading, cells: [] };
  return [listFormat, ...EXPORTS].some((format) => format.meaningsOf(sample, [sample]).length > 0);
}
