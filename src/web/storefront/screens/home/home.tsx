import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useLoaderData } from "react-router";
import type { ListedProduct } from "#contract/catalog.ts";
import type { Discount } from "#contract/discounts.ts";
import type { TopRatedProduct } from "#contract/ratings.ts";
import { getDiscounts, getMostSold, getProducts, getTopRated, getTrending } from "#web/api/catalog.ts";
import { type ApiClient, apiContext } from "#web/api/client.ts";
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
import { type Block, FailedBlock, loadBlock } from "./block.tsx";
import { Discounts } from "./discounts.tsx";
import styles from "./home.module.css";

interface HomeData {
  mostSold: Block<ListedProduct>;
  trending: Block<ListedProduct>;
  topRated: Block<TopRatedProduct>;
  discounts: Block<Discount>;
  /** For a store whose sales do not fill the page yet. */
  others: Block<ListedProduct>;
}

const ENOUGH_RANKED = 4;
const OTHERS_SHOWN = 8;

async function loadOthers(
  api: ApiClient,
  ranked: ListedProduct[] | undefined,
): Promise<Block<ListedProduct>> {
  if (!ranked || ranked.length >= ENOUGH_RANKED) return {};
  const page = getProducts(api, { per_page: 3 * OTHERS_SHOWN });
  const { items = [] } = await loadBlock(page.then(({ data }) => data));
  const others = items.filter(
    (product) => !ranked.some(({ id, family }) => id === product.id || (family && family === product.family)),
  );
  return { items: others.sort((a, b) => Number(b.in_stock) - Number(a.in_stock)).slice(0, OTHERS_SHOWN) };
}

/** The page carries its data for React, so what no card shows is left out. The first `wideCount` show more. */
function forCards<Item extends ListedProduct>(block: Block<Item>, wideCount = 0): Block<Item> {
  const items = block.items?.map((product, position) => ({
    ...product,
    images: product.images.slice(0, 1),
    category: null,
    short_description: position < wideCount ? product.short_description : "",
  }));
  return { ...block, items };
}

async function load({ context }: LoaderFunctionArgs): Promise<HomeData> {
  const api = context.get(apiContext);
  const [mostSold, trending, topRated, discounts] = await Promise.all([
    loadBlock(getMostSold(api)),
    loadBlock(getTrending(api)),
    loadBlock(getTopRated(api)),
    loadBlock(getDiscounts(api)),
  ]);
  return {
    mostSold: forCards(mostSold, 1),
    trending: forCards(trending),
    topRated: forCards(topRated),
    discounts,
    others: forCards(await loadOthers(api, mostSold.items)),
  };
}

export { load as loader };

export const clientLoader: typeof load = withSavedCopy(load);

export default function Home(): ReactNode {
  const { mostSold, trending, topRated, discounts, others } = useLoaderData<HomeData>();
  return (
    <>
      <PageMeta />
      <h1 className="visually-hidden">{useStore().info.store_name}</h1>
      <Banners />
      <MostSold block={mostSold} />
      <Others block={others} />
      <Discounts block={discounts} />
      <Trending block={trending} />
      <TopRated block={topRated} />
      <Benefits />
    </>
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
      <ProductCard as="div" product={best} block="best" badge={t.home.bestSeller} isWide eager />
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

function SeeAll(): ReactNode {
  return (
    <Link className={button.quiet} to="/shop">
      {useTexts().home.seeAll}
    </Link>
  );
}

function Others({ block }: { block: Block<ListedProduct> }): ReactNode {
  const t = useTexts();
  if (!block.items?.length) return null;
  return (
    <Section title={t.home.products} tools={<SeeAll />}>
      <ProductGrid products={block.items} block="other" />
    </Section>
  );
}

function Trending({ block }: { block: Block<ListedProduct> }): ReactNode {
  const t = useTexts();
  if (!block.items)
    return <FailedBlock title={t.home.trending} text={block.error ?? t.home.trendingFailed} />;
  return (
    <Section title={t.home.trending} tools={<SeeAll />}>
      {block.items.length > 0 ? (
        <ProductGrid products={block.items} block="trend" badge={t.home.trendingBadge} />
      ) : (
        <p className="muted">{t.home.noTrending}</p>
      )}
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
