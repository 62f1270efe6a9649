CREATE TABLE "shared_cart_news" (
	"order_id" integer PRIMARY KEY NOT NULL,
	"shared_cart_id" integer,
	"owner" text NOT NULL,
	"lines" jsonb NOT NULL,
	"email" text,
	"language" text NOT NULL,
	"seen" text,
	"ordered_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "password_resets" ADD COLUMN "spent_by" text;--> statement-breakpoint
ALTER TABLE "shared_carts" ADD COLUMN "notify_email" text;--> statement-breakpoint
ALTER TABLE "shared_carts" ADD COLUMN "language" text DEFAULT 'es' NOT NULL;--> statement-breakpoint
ALTER TABLE "shared_carts" ADD COLUMN "seed" text;--> statement-breakpoint
ALTER TABLE "shared_cart_news" ADD CONSTRAINT "shared_cart_news_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shared_cart_news" ADD CONSTRAINT "shared_cart_news_shared_cart_id_shared_carts_id_fk" FOREIGN KEY ("shared_cart_id") REFERENCES "public"."shared_carts"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "shared_cart_news_owner_index" ON "shared_cart_news" USING btree ("owner");