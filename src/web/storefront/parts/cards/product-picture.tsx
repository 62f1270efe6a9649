import type { ComponentProps, ReactNode } from "react";
import type { ProductSummary } from "#contract/catalog.ts";
import { Picture } from "#web/ui/picture.tsx";

interface Props extends Omit<ComponentProps<typeof Picture>, "src"> {
  product: Pick<ProductSummary, "images" | "emblem">;
}

/** Its first photo, whole in a square, or else its drawing. */
export function ProductPicture({ product: { images, emblem }, ...rest }: Props): ReactNode {
  return <Picture src={images[0]} emblem={emblem} isSquare {...rest} />;
}
