import type { ReactNode } from "react";
import type { Product } from "#contract/catalog.ts";
import { formatTotal } from "#domain/money/money.ts";
import { perUnit } from "#domain/money/shown-price.ts";
import { PageMeta, usePublicUrl } from "../../parts/page-meta.tsx";
import { useStore } from "../../state/store-data.ts";
import { productJsonLd } from "./product-json-ld.ts";

/** What search engines and chat apps read of a product. */
export function ProductMeta({ product }: { product: Product }): ReactNode {
  const { currency } = useStore();
  const jsonLd = productJsonLd(product, currency.short_name, usePublicUrl());
  const description = [
    perUnit(formatTotal(product.computed_price, currency), product.unit),
    product.short_description,
  ];
  return (
    <>
      <PageMeta
        title={product.name}
        description={description.filter(Boolean).join(" · ")}
        picture={product.images[0]}
      />
      <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: jsonLd }} />
    </>
  );
}
