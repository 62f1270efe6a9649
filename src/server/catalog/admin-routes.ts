import * as categoryRoutes from "#contract/admin-categories.ts";
import * as priceRoutes from "#contract/admin-price-changes.ts";
import * as productRoutes from "#contract/admin-products.ts";
import * as stockRoutes from "#contract/admin-stock.ts";
import { type Author, authorOf } from "../change-log/record.ts";
import { holdMainCurrency } from "../currencies/board.ts";
import type { Db } from "../platform/database/database.ts";
import type { Api } from "../platform/http/api.ts";
import type { Visitor } from "../platform/http/visitor.ts";
import type { Services } from "../services.ts";
import { countStock, moveStock } from "../stock/adjust.ts";
import { listMovements } from "../stock/history.ts";
import {
  createCategory,
  deleteCategory,
  listCategories,
  moveCategory,
  pickCategory,
  renameCategory,
} from "./admin/categories.ts";
import { findProduct, findProducts, lockProduct, matching } from "./admin/find.ts";
import { presentProduct } from "./admin/present.ts";
import { applyPriceChange, previewPriceChange } from "./admin/price-changes.ts";
import { createProduct, quickEdit, setArchived, updateProduct } from "./admin/save-product.ts";
import type { ProductRow } from "./tables.ts";

type Work<Result> = (tx: Db, author: Author) => Promise<Result>;

export function catalogAdminRoutes(api: Api, services: Services): void {
  const { db, media, now } = services;
  const write = <Result>(visitor: Visitor, work: Work<Result>): Promise<Result> =>
    db.transaction(async (tx) => {
      await holdMainCurrency(tx);
      return work(tx, authorOf(services, visitor));
    });
  const writeProduct = async (visitor: Visitor, work: Work<ProductRow>) => ({
    data: await presentProduct(db, await write(visitor, work), now()),
  });

  api.openapi(productRoutes.listProducts, async (c) => {
    return c.json({ data: await findProducts(services, c.req.valid("query"), c.var.visitor.language) }, 200);
  });

  api.openapi(productRoutes.showProduct, async (c) => {
    return c.json(
      { data: await presentProduct(db, await findProduct(db, c.req.valid("param").id), now()) },
      200,
    );
  });

  api.openapi(productRoutes.createProduct, async (c) => {
    const key = c.req.valid("header")["idempotency-key"];
    const input = c.req.valid("json");
    const stored = await media.stored(input.pictures ?? []);
    const work: Work<ProductRow> = (tx, author) => createProduct(tx, author, stored, input, key);
    return c.json(await writeProduct(c.var.visitor, work), 200);
  });

  api.openapi(productRoutes.updateProduct, async (c) => {
    const { id } = c.req.valid("param");
    const input = c.req.valid("json");
    const stored = await media.stored(input.pictures ?? []);
    const work: Work<ProductRow> = (tx, author) => updateProduct(tx, author, stored, id, input);
    return c.json(await writeProduct(c.var.visitor, work), 200);
  });

  api.openapi(productRoutes.quickEditProduct, async (c) => {
    const { id } = c.req.valid("param");
    const work: Work<ProductRow> = (tx, author) => quickEdit(tx, author, id, c.req.valid("json"));
    return c.json(await writeProduct(c.var.visitor, work), 200);
  });

  api.openapi(productRoutes.archiveProduct, async (c) => {
    const { id } = c.req.valid("param");
    const work: Work<ProductRow> = (tx, author) =>
      setArchived(tx, author, id, c.req.valid("json").is_archived);
    return c.json(await writeProduct(c.var.visitor, work), 200);
  });

  api.openapi(stockRoutes.countStock, async (c) => {
    const { id } = c.req.valid("param");
    const work: Work<ProductRow> = async (tx, author) =>
      countStock(tx, author, await lockProduct(tx, id), c.req.valid("json"));
    return c.json(await writeProduct(c.var.visitor, work), 200);
  });

  api.openapi(stockRoutes.moveStock, async (c) => {
    const { id } = c.req.valid("param");
    const key = c.req.valid("header")["idempotency-key"];
    const work: Work<ProductRow> = async (tx, author) =>
      moveStock(tx, author, await lockProduct(tx, id), c.req.valid("json"), key);
    return c.json(await writeProduct(c.var.visitor, work), 200);
  });

  api.openapi(stockRoutes.listMovements, async (c) => {
    const { id } = await findProduct(db, c.req.valid("param").id);
    return c.json({ data: await listMovements(db, id, c.req.valid("query"), c.var.visitor.language) }, 200);
  });

  api.openapi(priceRoutes.previewPriceChange, async (c) => {
    return c.json({ data: await previewPriceChange(db, c.req.valid("query")) }, 200);
  });

  api.openapi(priceRoutes.applyPriceChange, async (c) => {
    const input = c.req.valid("json");
    const which = await matching(db, input);
    const data = await write(c.var.visitor, (tx, author) => applyPriceChange(tx, author, input, which));
    return c.json({ data }, 200);
  });

  api.openapi(categoryRoutes.listCategories, async (c) => c.json({ data: await listCategories(db) }, 200));

  api.openapi(categoryRoutes.createCategory, async (c) => {
    const id = await write(c.var.visitor, (tx, author) =>
      createCategory(tx, author, c.req.valid("json").name),
    );
    return c.json({ data: pickCategory(await listCategories(db), id) }, 200);
  });

  api.openapi(categoryRoutes.renameCategory, async (c) => {
    const { id } = c.req.valid("param");
    await write(c.var.visitor, (tx, author) => renameCategory(tx, author, id, c.req.valid("json")));
    return c.json({ data: pickCategory(await listCategories(db), id) }, 200);
  });

  api.openapi(categoryRoutes.moveCategory, async (c) => {
    const { id } = c.req.valid("param");
    await write(c.var.visitor, (tx, author) => moveCategory(tx, author, id, c.req.valid("json").before_id));
    return c.json({ data: await listCategories(db) }, 200);
  });

  api.openapi(categoryRoutes.deleteCategory, async (c) => {
    await write(c.var.visitor, (tx, author) => deleteCategory(tx, author, c.req.valid("param").id));
    return c.json({ data: await listCategories(db) }, 200);
  });
}
