import type { Context } from "hono";
import * as categoryRoutes from "#contract/admin/categories.ts";
import * as priceRoutes from "#contract/admin/price-changes.ts";
import * as productRoutes from "#contract/admin/products.ts";
import * as stockRoutes from "#contract/admin/stock.ts";
import { attemptOf, once } from "#server/people/admin-requests/repeats.ts";
import { adminWrite, authorOf, type Write } from "#server/people/change-log/record.ts";
import type { Api, Environment } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { countStock, moveStock } from "../inventory/adjust.ts";
import {
  changeCategory,
  createCategory,
  deleteCategory,
  listCategories,
  moveCategory,
  pickCategory,
} from "../products/categories.ts";
import { presentProduct } from "../products/present-admin.ts";
import type { ProductRow } from "../products/tables.ts";
import { catalogCacheOf } from "../shelf/snapshot.ts";
import { setArchived } from "./archive.ts";
import { setBarcode } from "./barcodes.ts";
import { requireRightToCost } from "./cost.ts";
import { findProduct, findProducts, lockProduct, matching } from "./find.ts";
import { holdingCurrency } from "./holding-currency.ts";
import { applyPriceChange, previewPriceChange } from "./price-changes.ts";
import { quickEdit } from "./quick-edit.ts";
import { createProduct, updateProduct } from "./save-product.ts";

export function catalogAdminRoutes(api: Api, services: Services): void {
  const { db, media, productsInOpenOrders } = services;
  const write = <Result>(c: Context<Environment>, work: Write<Result>): Promise<Result> =>
    adminWrite(services, c, holdingCurrency(work));
  const showProduct = async (c: Context<Environment>, id: number) => ({
    data: await presentProduct(db, await findProduct(db, id), authorOf(services, c)),
  });
  const writeProduct = async (c: Context<Environment>, work: Write<ProductRow>) => ({
    data: await presentProduct(db, await write(c, work), authorOf(services, c)),
  });

  api.openapi(productRoutes.listProducts, async (c) => {
    const page = await findProducts(db, authorOf(services, c), c.req.valid("query"), c.var.visitor.language);
    return c.json({ data: page }, 200);
  });

  api.openapi(productRoutes.showProduct, async (c) =>
    c.json(await showProduct(c, c.req.valid("param").id), 200),
  );

  api.openapi(productRoutes.createProduct, async (c) => {
    const input = c.req.valid("json");
    const stored = await media.stored(input.pictures ?? []);
    const create = holdingCurrency(async (tx, author) => (await createProduct(tx, author, stored, input)).id);
    const id = await once(db, attemptOf(services, c, input), create);
    return c.json(await showProduct(c, id), 200);
  });

  api.openapi(productRoutes.updateProduct, async (c) => {
    const { id } = c.req.valid("param");
    const input = c.req.valid("json");
    const stored = await media.stored(input.pictures ?? []);
    const work: Write<ProductRow> = (tx, author) =>
      updateProduct(tx, author, { stored, productsInOpenOrders }, id, input);
    return c.json(await writeProduct(c, work), 200);
  });

  api.openapi(productRoutes.quickEditProduct, async (c) => {
    const { id } = c.req.valid("param");
    const work: Write<ProductRow> = async (tx, author) =>
      quickEdit(tx, author, await lockProduct(tx, id), c.req.valid("json"));
    return c.json(await writeProduct(c, work), 200);
  });

  api.openapi(productRoutes.archiveProduct, async (c) => {
    const { id } = c.req.valid("param");
    const work: Write<ProductRow> = (tx, author) => setArchived(tx, author, id, c.req.valid("json"));
    return c.json(await writeProduct(c, work), 200);
  });

  api.openapi(productRoutes.setBarcode, async (c) => {
    const { id } = c.req.valid("param");
    const work: Write<ProductRow> = (tx, author) => setBarcode(tx, author, id, c.req.valid("json").barcode);
    return c.json(await writeProduct(c, work), 200);
  });

  api.openapi(stockRoutes.countStock, async (c) => {
    const { id } = c.req.valid("param");
    const work: Write<ProductRow> = async (tx, author) =>
      countStock(tx, author, await lockProduct(tx, id), c.req.valid("json"));
    return c.json(await writeProduct(c, work), 200);
  });

  api.openapi(stockRoutes.moveStock, async (c) => {
    const { id } = c.req.valid("param");
    const input = c.req.valid("json");
    const move = holdingCurrency(async (tx, author) => {
      requireRightToCost(author, input.cost);
      await moveStock(tx, author, await lockProduct(tx, id), input);
    }, input.currency);
    await once(db, attemptOf(services, c, input), move);
    return c.json(await showProduct(c, id), 200);
  });

  api.openapi(priceRoutes.previewPriceChange, async (c) => {
    return c.json({ data: await previewPriceChange(db, c.req.valid("query")) }, 200);
  });

  api.openapi(priceRoutes.applyPriceChange, async (c) => {
    const input = c.req.valid("json");
    const which = await matching(db, input);
    const apply = holdingCurrency((tx, author) =>
      applyPriceChange(catalogCacheOf(db), tx, author, input, which),
    );
    return c.json({ data: await once(db, attemptOf(services, c, input), apply) }, 200);
  });

  api.openapi(categoryRoutes.listCategories, async (c) => c.json({ data: await listCategories(db) }, 200));

  api.openapi(categoryRoutes.createCategory, async (c) => {
    const input = c.req.valid("json");
    const create = holdingCurrency((tx, author) => createCategory(tx, author, input));
    const id = await once(db, attemptOf(services, c, input), create);
    return c.json({ data: pickCategory(await listCategories(db), id) }, 200);
  });

  api.openapi(categoryRoutes.changeCategory, async (c) => {
    const { id } = c.req.valid("param");
    await write(c, (tx, author) => changeCategory(tx, author, id, c.req.valid("json")));
    return c.json({ data: pickCategory(await listCategories(db), id) }, 200);
  });

  api.openapi(categoryRoutes.moveCategory, async (c) => {
    const { id } = c.req.valid("param");
    await write(c, (tx, author) => moveCategory(tx, author, id, c.req.valid("json").before_id));
    return c.json({ data: await listCategories(db) }, 200);
  });

  api.openapi(categoryRoutes.deleteCategory, async (c) => {
    await write(c, (tx, author) => deleteCategory(tx, author, c.req.valid("param").id));
    return c.json({ data: await listCategories(db) }, 200);
  });
}
