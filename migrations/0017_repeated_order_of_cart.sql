ALTER TABLE "carts" ADD COLUMN "repeated_order_id" integer;--> statement-breakpoint
ALTER TABLE "carts" ADD COLUMN "repeated_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "carts" ADD CONSTRAINT "carts_repeated_order_id_orders_id_fk" FOREIGN KEY ("repeated_order_id") REFERENCES "public"."orders"("id") ON DELETE set null ON UPDATE no action;