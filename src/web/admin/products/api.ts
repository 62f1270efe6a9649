import type { AdminFamily, FamilyEdit } from "#contract/admin/families.ts";
import type { PriceChangeInput, PriceChangePlan } from "#contract/admin/price-changes.ts";
import type {
  AdminProduct,
  AdminProductSummary,
  ArchiveInput,
  QuickEdit,
  StockCount,
} from "#contract/admin/products.ts";
import type { StockMovement } from "#contract/admin/stock.ts";
import type { Page } from "#contract/envelopes.ts";
import type { ApiClient, Query } from "#web/api/client.ts";

type ProductReply = Promise<{ data: AdminProduct }>;
type FamilyReply = Promise<{ data: AdminFamily }>;
type PlanReply = Promise<{ data: PriceChangePlan }>;

const PRODUCTS = "/api/admin/products";
const productPath = (id = ""): string => `${PRODUCTS}/${encodeURIComponent(id)}`;

export function getProducts(api: ApiClient, query: Query): Promise<{ data: Page<AdminProductSummary> }> {
  return api.get(PRODUCTS, query);
}

export function getProduct(api: ApiClient, id: string | undefined): ProductReply {
  return api.get(productPath(id));
}

export function createProduct(api: ApiClient, product: object): ProductReply {
  return api.send("POST", PRODUCTS, product);
}

export function updateProduct(api: ApiClient, id: string | undefined, product: object): ProductReply {
  return api.send("PUT", productPath(id), product);
}

export function quickEditProduct(api: ApiClient, id: string, edit: QuickEdit): ProductReply {
  return api.send("PATCH", productPath(id), edit);
}

export function setArchived(api: ApiClient, id: string | undefined, input: ArchiveInput): ProductReply {
  return api.send("PUT", `${productPath(id)}/archived`, input);
}

export function getFamily(api: ApiClient, id: string | undefined): FamilyReply {
  return api.get(`${productPath(id)}/family`);
}

export function editFamily(api: ApiClient, id: string | undefined, edit: FamilyEdit): FamilyReply {
  return api.send("PATCH", `${productPath(id)}/family`, edit);
}

export function addVariant(api: ApiClient, id: string | undefined, variant: object): ProductReply {
  return api.send("POST", `${productPath(id)}/variants`, variant);
}

export function getSuppliers(api: ApiClient): Promise<{ data: string[] }> {
  return api.get("/api/admin/suppliers");
}

export function countStock(
  api: ApiClient,
  id: string | undefined,
  count: StockCount & { note: string },
): ProductReply {
  return api.send("PUT", `${productPath(id)}/stock`, count);
}

export function moveStock(api: ApiClient, id: string | undefined, movement: object): ProductReply {
  return api.send("POST", `${productPath(id)}/stock-movements`, movement);
}

export function getMovements(
  api: ApiClient,
  id: string | undefined,
  query: Query,
): Promise<{ data: Page<StockMovement> }> {
  return api.get(`${productPath(id)}/stock-movements`, query);
}

export function previewPriceChange(api: ApiClient, change: Query): PlanReply {
  return api.get(`${PRODUCTS}/price-changes/preview`, change);
}

export function applyPriceChange(
  api: ApiClient,
  change: Partial<Record<keyof PriceChangeInput | "version", unknown>>,
): PlanReply {
  return api.send("POST", `${PRODUCTS}/price-changes`, change);
}
