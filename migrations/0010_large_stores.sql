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
CREATE INDEX "sales_corrections_order_placed_at_index" ON "sales_corrections" USING btree ("order_placed_at");