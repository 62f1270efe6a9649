CREATE TABLE "stock_cells" (
	"product_id" integer NOT NULL,
	"origin" text NOT NULL,
	"stock" integer,
	"first_at" timestamp with time zone NOT NULL,
	"last_at" timestamp with time zone NOT NULL,
	CONSTRAINT "stock_cells_product_id_origin_pk" PRIMARY KEY("product_id","origin")
);
--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "is_free" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "import_stock_seen" ADD COLUMN "last_movement_id" integer;--> statement-breakpoint
CREATE INDEX "products_with_unmeant_zero" ON "products" USING btree ("id") WHERE (not is_free and least(price, sale_price) = 0);--> statement-breakpoint
-- A table with a trigger still to fire cannot be altered.
SET CONSTRAINTS product_changed IMMEDIATE;--> statement-breakpoint
-- A sale at zero that is over gives nothing away, so its product stays in the store.
UPDATE products SET sale_price = NULL WHERE is_published AND price > 0 AND sale_price = 0 AND sale_ends_at <= now();--> statement-breakpoint
-- Nobody has said that these are free. They keep their prices, and the back office lists them.
UPDATE products SET is_published = false WHERE is_published AND least(price, sale_price) = 0;--> statement-breakpoint
ALTER TABLE "products" ADD CONSTRAINT "products_free_only_if_meant" CHECK (not ("products"."is_published" and (not is_free and least(price, sale_price) = 0)));