import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { ListedProduct } from "#contract/catalog.ts";
import type { TopRatedProduct } from "#contract/ratings.ts";
import { usePageMode } from "#web/document/page-mode.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Carousel } from "#web/ui/carousel.tsx";
import { Link } from "#web/ui/link.tsx";
import { Section } from "#web/ui/section.tsx";
import { ProductCard } from "../../parts/cards/product-card.tsx";
import { ProductGrid } from "../../parts/cards/product-grid.tsx";
import { Average } from "../../parts/cards/stars.tsx";
import { withSavedCopy } from "../../parts/loaders/with-saved-copy.ts";
import { PageMeta } from "../../parts/page-meta.tsx";
import { useStore } from "../../state/store-data.ts";
import { Banners } from "./banners.tsx";
import { Benefits } from "./benefits.tsx";
import { type Block, FailedBlock } from "./block.tsx";
import { Discounts } from "./discounts.tsx";
import styles from "./home.module.css";
import { ListOffer } from "./list-offer.tsx";
import { type HomeData, loadHome } from "./load-home.ts";
import { SeeAll } from "./see-all.tsx";
import { Tiles } from "./tiles.tsx";

export { loadHome as loader };

export const clientLoader: typeof loadHome = withSavedCopy(loadHome);

export default function Home(): ReactNode {
  const t = useTexts().home;
  const { info } = useStore();
  const { savesData } = usePageMode();
  const { usual = [], mostSold, trending, topRated, others, ...data } = useLoaderData<HomeData>();
  const isEmpty = mostSold.items?.length === 0 && others.length + data.combos.length === 0;
  return (
    <>
      <PageMeta />
      <h1 className="visually-hidden">{info.store_name}</h1>
      <Banners />
      {!isEmpty && <ListOffer />}
      <Row title={t.usual} products={usual} block="usual" />
      {!savesData && <Tiles categories={data.categories} />}
      <MostSold block={mostSold} />
      {others.length > 0 && (
        <Section title={t.products} tools={<SeeAll />}>
          <ProductGrid products={others} block="other" />
        </Section>
      )}
      <Discounts block={data.discounts} />
      {!savesData && <Row title={t.combos} products={data.combos} block="combo" />}
      <Trending block={trending} />
      <TopRated block={topRated} />
      <Benefits />
    </>
  );
}

function Row({
  title,
  products,
  block,
}: {
  title: string;
  products: ListedProduct[];
  block: string;
}): ReactNode {
  if (products.length === 0) return null;
  return (
    <Carousel title={title} className={styles.row}>
      {products.map((product) => (
        <ProductCard key={product.id} product={product} block={block} isExact />
      ))}
    </Carousel>
  );
}

function MostSold({ block }: { block: Block<ListedProduct> }): ReactNode {
  const t = useTexts();
  if (!block.items)
    return <FailedBlock title={t.home.mostSold} text={block.error ?? t.home.mostSoldFailed} />;
  const [best, ...rest] = block.items;
  if (!best) return null;
  const lead = (
    <div className={styles.best}>
      <ProductCard as="div" product={best} block="best" badge={t.home.bestSeller} isWide />
    </div>
  );
  return (
    <Carousel title={t.home.mostSold} className={styles.mostSold} lead={lead}>
      {rest.map((product) => (
        <ProductCard key={product.id} product={product} block="best" />
      ))}
    </Carousel>
  );
}

function Trending({ block }: { block: Block<ListedProduct> }): ReactNode {
  const { home: t, catalog } = useTexts();
  if (!block.items) return <FailedBlock title={t.trending} text={block.error ?? t.trendingFailed} />;
  if (block.items.length === 0) {
    return (
      <div className={styles.nothing}>
        <Link className={button.secondary} to="/shop">
          {catalog.allProducts}
        </Link>
        <p className="muted">{t.noTrending}</p>
      </div>
    );
  }
  return (
    <Section title={t.trending} tools={<SeeAll />}>
      <ProductGrid products={block.items} block="trend" badge={t.trendingBadge} />
    </Section>
  );
}

function TopRated({ block }: { block: Block<TopRatedProduct> }): ReactNode {
  const { topRated, topRatedFailed } = useTexts().ratings;
  if (!block.items) return <FailedBlock title={topRated} text={block.error ?? topRatedFailed} />;
  if (block.items.length === 0) return null;
  return (
    <Section title={topRated}>
      <ProductGrid products={block.items} block="top" noteOf={({ rating }) => <Average rating={rating} />} />
    </Section>
  );
}
