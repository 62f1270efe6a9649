DROP INDEX "ledger_entries_by_couriers";--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "rate" numeric;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "value" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
-- Until now, only money in an order's own currency paid any of it.
UPDATE ledger_entries SET value = amount FROM orders
WHERE orders.id = ledger_entries.order_id AND ledger_entries.currency = orders.currency->>'short_name';--> statement-breakpoint
ALTER TABLE "ledger_entries" ALTER COLUMN "value" DROP DEFAULT;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "change" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "day_rates" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "channel" text DEFAULT 'web' NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "day_rates" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "pays_with" jsonb;--> statement-breakpoint
ALTER TABLE "currencies" ADD COLUMN "price_step" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "store_settings" ADD COLUMN "staff_discount_limit" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "ledger_entries_created_at_index" ON "ledger_entries" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "orders_by_customer" ON "orders" USING btree ((buyer->>'phone'),"id");