CREATE TABLE "order_reminders" (
	"order_id" integer PRIMARY KEY NOT NULL,
	"owner" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "order_reminders" ADD CONSTRAINT "order_reminders_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "order_reminders_owner_index" ON "order_reminders" USING btree ("owner");--> statement-breakpoint
-- Only a pending order still knows its browser.
INSERT INTO "order_reminders" ("order_id", "owner") SELECT "id", "placed_by" FROM "orders" WHERE "placed_by" LIKE 'guest:%';
