CREATE TABLE "catalog_changes" (
	"version" bigint PRIMARY KEY NOT NULL,
	"previous_version" bigint NOT NULL,
	"product_id" integer
);
--> statement-breakpoint
CREATE TABLE "closed_order_counts" (
	"state" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sales_corrections" (
	"order_placed_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "ledger_entries" DROP CONSTRAINT "ledger_entries_kind_method_receipt_unique";--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "undone" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE UNIQUE INDEX "ledger_entries_receipt" ON "ledger_entries" USING btree ("kind","method","receipt") WHERE (undone < amount or method not in ('cash', 'transfer'));--> statement-breakpoint
CREATE INDEX "sales_corrections_order_placed_at_index" ON "sales_corrections" USING btree ("order_placed_at");--> statement-breakpoint
CREATE INDEX "products_by_publication" ON "products" USING btree ("is_published") WHERE "products"."archived_at" is null;--> statement-breakpoint
CREATE INDEX "products_archived_by_name" ON "products" USING btree (left(lower(case when octet_length(name->>'es') = length(name->>'es')
  then name->>'es' else normalize(name->>'es', nfkd) end), 400),"id") WHERE "products"."archived_at" is not null;--> statement-breakpoint
CREATE INDEX "products_low_by_name" ON "products" USING btree (left(lower(case when octet_length(name->>'es') = length(name->>'es')
  then name->>'es' else normalize(name->>'es', nfkd) end), 400),"id") WHERE (is_published and stock <= low_stock_at);--> statement-breakpoint
CREATE INDEX "products_low_by_stock" ON "products" USING btree ("stock","id") WHERE (is_published and stock <= low_stock_at);--> statement-breakpoint
CREATE INDEX "products_sold_out_by_name" ON "products" USING btree (left(lower(case when octet_length(name->>'es') = length(name->>'es')
  then name->>'es' else normalize(name->>'es', nfkd) end), 400),"id") WHERE "products"."stock" = 0 and "products"."archived_at" is null;
--> statement-breakpoint
-- Each changed row raises the catalogue's version and says what it was, so that a process rereads only that.
-- The version's row stays locked until the commit, so changes become visible in the order of their versions.
CREATE OR REPLACE FUNCTION raise_catalog_version() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  earlier_rows int := coalesce(nullif(current_setting('jabita.catalog_rows', true), ''), '0');
  previous bigint;
  raised bigint;
  product int;
BEGIN
  IF current_setting('jabita.catalog_changed', true) = 'yes' THEN RETURN NULL; END IF;
  SELECT version INTO previous FROM catalog_version FOR UPDATE;
  -- The clock in microseconds, so that a restored database does not use its lost versions again.
  raised := greatest(previous + 1, (extract(epoch FROM clock_timestamp()) * 1000000)::bigint);
  UPDATE catalog_version SET version = raised;
  IF earlier_rows >= 200 THEN
    -- This rise has no record, which makes each process read everything. The other rows then need no work.
    PERFORM set_config('jabita.catalog_changed', 'yes', true);
    RETURN NULL;
  END IF;
  PERFORM set_config('jabita.catalog_rows', (earlier_rows + 1)::text, true);
  IF TG_TABLE_NAME = 'products' THEN product := coalesce(NEW.id, OLD.id); END IF;
  INSERT INTO catalog_changes (version, previous_version, product_id) VALUES (raised, previous, product);
  -- A day's are kept.
  DELETE FROM catalog_changes WHERE version < raised - 86400000000;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE CONSTRAINT TRIGGER catalog_changed AFTER INSERT OR UPDATE OR DELETE ON payment_forms
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION raise_catalog_version();
--> statement-breakpoint
CREATE CONSTRAINT TRIGGER catalog_changed AFTER INSERT OR UPDATE OR DELETE ON shipping_zones
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION raise_catalog_version();
--> statement-breakpoint
CREATE FUNCTION count_closed_order() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF OLD.state IN ('delivered', 'cancelled') THEN
    UPDATE closed_order_counts SET count = count - 1 WHERE state = OLD.state;
  END IF;
  IF NEW.state IN ('delivered', 'cancelled') THEN
    INSERT INTO closed_order_counts AS kept VALUES (NEW.state, 1)
    ON CONFLICT (state) DO UPDATE SET count = kept.count + 1;
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
-- Deferred, so that a count is locked only while its transaction commits. Placing an order runs none of them.
CREATE CONSTRAINT TRIGGER closed_order_added AFTER INSERT ON orders DEFERRABLE INITIALLY DEFERRED
FOR EACH ROW WHEN (NEW.state IN ('delivered', 'cancelled')) EXECUTE FUNCTION count_closed_order();
--> statement-breakpoint
CREATE CONSTRAINT TRIGGER closed_order_changed AFTER UPDATE OF state OR DELETE ON orders DEFERRABLE INITIALLY DEFERRED
FOR EACH ROW EXECUTE FUNCTION count_closed_order();
--> statement-breakpoint
INSERT INTO closed_order_counts
SELECT state, count(*) FROM orders WHERE state IN ('delivered', 'cancelled') GROUP BY state;
--> statement-breakpoint
CREATE FUNCTION correct_sales() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_TABLE_NAME = 'orders' THEN
    INSERT INTO sales_corrections SELECT OLD.created_at UNION SELECT coalesce(NEW.created_at, OLD.created_at);
  ELSE
    INSERT INTO sales_corrections SELECT created_at FROM orders WHERE id = OLD.order_id;
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER sale_changed AFTER UPDATE ON orders FOR EACH ROW
WHEN (
  (OLD.state = 'cancelled', OLD.total, OLD.waived, OLD.currency, OLD.exchange_rate, OLD.province, OLD.municipality, OLD.created_at)
  IS DISTINCT FROM
  (NEW.state = 'cancelled', NEW.total, NEW.waived, NEW.currency, NEW.exchange_rate, NEW.province, NEW.municipality, NEW.created_at)
)
EXECUTE FUNCTION correct_sales();
--> statement-breakpoint
CREATE TRIGGER sale_deleted AFTER DELETE ON orders FOR EACH ROW EXECUTE FUNCTION correct_sales();
--> statement-breakpoint
CREATE TRIGGER sale_changed AFTER UPDATE OR DELETE ON order_lines FOR EACH ROW EXECUTE FUNCTION correct_sales();
--> statement-breakpoint
-- Search finds the same without this index, so a host that lacks the extension or refuses it is no obstacle.
DO $$
BEGIN
  BEGIN
    CREATE EXTENSION IF NOT EXISTS pg_trgm;
    PERFORM similarity('', '');
  EXCEPTION WHEN OTHERS THEN
    RETURN;
  END;
  -- Each search reads the whole pending list, so it is kept short.
  CREATE INDEX orders_search ON orders USING gin (search_text gin_trgm_ops)
  WITH (gin_pending_list_limit = 256) WHERE state IN ('delivered', 'cancelled');
END $$;