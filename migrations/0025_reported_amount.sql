ALTER TABLE "orders" ADD COLUMN "reported_amount" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
UPDATE "orders" SET "reported_amount" = greatest(0, "total" - "waived" - "paid") WHERE "reported_transfer" IS NOT NULL;
