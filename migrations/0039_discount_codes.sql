ALTER TABLE "orders" ADD COLUMN "coupon_id" integer;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "coupon" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "coupon_shipping" bigint;--> statement-breakpoint
ALTER TABLE "discounts" ADD COLUMN "code" text;--> statement-breakpoint
ALTER TABLE "discounts" ADD COLUMN "max_uses" integer;--> statement-breakpoint
ALTER TABLE "discounts" ADD COLUMN "max_uses_per_buyer" integer;--> statement-breakpoint
ALTER TABLE "discounts" ADD COLUMN "free_delivery" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "discounts" ADD COLUMN "is_voucher" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "orders_coupon_id_index" ON "orders" USING btree ("coupon_id") WHERE "orders"."coupon_id" is not null;--> statement-breakpoint
ALTER TABLE "discounts" ADD CONSTRAINT "discounts_code_unique" UNIQUE("code");--> statement-breakpoint
ALTER TABLE "discounts" ADD CONSTRAINT "discounts_uses" CHECK ("discounts"."max_uses" > 0 and "discounts"."max_uses_per_buyer" > 0);--> statement-breakpoint
ALTER TABLE "discounts" ADD CONSTRAINT "discounts_need_code" CHECK ("discounts"."code" is not null or ("discounts"."max_uses" is null and "discounts"."max_uses_per_buyer" is null and not "discounts"."free_delivery"));--> statement-breakpoint
ALTER TABLE "discounts" ADD CONSTRAINT "discounts_vouchers" CHECK (not "discounts"."is_voucher" or ("discounts"."kind" = 'fixed' and "discounts"."max_uses" is not distinct from 1));