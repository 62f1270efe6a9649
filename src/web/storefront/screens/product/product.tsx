import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useLoaderData } from "react-router";
import type { ListedProduct, Product } from "#contract/catalog.ts";
import { getProduct, getRelatedProducts } from "#web/api/catalog.ts";
import { ApiError, apiContext, attempt } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Carousel } from "#web/ui/carousel.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { Heart } from "../../parts/cards/heart.tsx";
import { PercentOff, Price } from "../../parts/cards/price.tsx";
import { PriceNotes } from "../../parts/cards/price-notes.tsx";
import { ProductCard } from "../../parts/cards/product-card.tsx";
import { DeliveryPromise } from "../../parts/destination/delivery-promise.tsx";
import { orNotFound } from "../../parts/loaders/or-not-found.ts";
import { withSavedCopy } from "../../parts/loaders/with-saved-copy.ts";
import { useStore } from "../../state/store-data.ts";
import { submitProductForm } from "./actions.ts";
import { BuyForm } from "./buy-form.tsx";
import { BuyerComments, RatingLine } from "./buyer-comments.tsx";
import { Contents } from "./contents.tsx";
import { Gallery } from "./gallery.tsx";
import { Options } from "./options.tsx";
import styles from "./product.module.css";
import { ProductMeta } from "./product-meta.tsx";
import { StockAlertForm } from "./stock-alert-form.tsx";

const FEW_LEFT = 10;

const RELATED_WRAP_ABOVE = 4;

interface ProductData {
  product: Product;
  related: ListedProduct[];
}

async function load({ params, context }: LoaderFunctionArgs): Promise<ProductData> {
  const api = context.get(apiContext);
  const slug = params.productSlug ?? "";
  const [product, related] = await Promise.all([
    orNotFound(getProduct(api, slug)),
    attempt(getRelatedProducts(api, slug)),
  ]);
  return { product: product.data, related: related instanceof ApiError ? [] : related.data };
}

export const clientLoader: typeof load = withSavedCopy(load);

export { load as loader, submitProductForm as action, submitProductForm as clientAction };

export default function ProductPage(): ReactNode {
  const t = useTexts();
  const { product, related } = useLoaderData<ProductData>();
  const { category, name } = product;
  return (
    <>
      <ProductMeta product={product} />
      <nav className={styles.breadcrumb} aria-label={t.catalog.breadcrumb}>
        <Link to="/shop">{t.layout.shop}</Link>
        {category && (
          <>
            <Icon name="right" size={12} />
            <Link to={`/shop?category=${category.id}`}>{category.name}</Link>
          </>
        )}
      </nav>
      <div key={product.id} className={styles.product}>
        <Gallery product={product} />
        <div className="stack">
          <div className={styles.heading}>
            <div className={styles.name}>
              <h1>{name}</h1>
              <Heart product={product} />
            </div>
            <RatingLine product={product} />
            {product.short_description && <p className={styles.lead}>{product.short_description}</p>}
            <div className={styles.price}>
              <Price product={product} />
              <PercentOff product={product} />
            </div>
            <PriceNotes product={product} />
            <Availability product={product} />
          </div>
          <Options product={product} />
          {product.in_stock ? <BuyForm product={product} /> : <StockAlertForm product={product} />}
          <DeliveryPromise />
          <Contents product={product} />
          <AskLink name={name} />
          {product.full_description && (
            <section className={styles.description}>
              <h2>{t.catalog.description}</h2>
              <p>{product.full_description}</p>
            </section>
          )}
        </div>
      </div>
      <BuyerComments product={product} />
      {related.length > 0 && (
        <Carousel
          key={product.slug}
          title={t.catalog.related}
          className={styles.related}
          wraps={related.length > RELATED_WRAP_ABOVE}
        >
          {related.map((other) => (
            <ProductCard key={other.id} product={other} block="related" />
          ))}
        </Carousel>
      )}
    </>
  );
}

function Availability({ product: { stock, in_stock, unit } }: { product: Product }): ReactNode {
  const t = useTexts();
  if (!in_stock) return <p className={styles.scarce}>{t.catalog.soldOut}</p>;
  if (stock !== null && stock <= FEW_LEFT)
    return <p className={styles.scarce}>{t.catalog.fewLeft(stock, unit)}</p>;
  return <p className={styles.available}>{t.catalog.inStock}</p>;
}

function AskLink({ name }: { name: string }): ReactNode {
  const t = useTexts();
  const { info } = useStore();
  const phone = info.store_phone?.replace(/\D/g, "");
  if (!phone || info.is_landline) return null;
  const href = `https://wa.me/${phone}?text=${encodeURIComponent(t.catalog.askMoreMessage(name))}`;
  return (
    <p>
      <a className={button.quiet} href={href} target="_blank" rel="noreferrer">
        <Icon name="chat" />
        {t.catalog.askMore}
      </a>
    </p>
  );
}
