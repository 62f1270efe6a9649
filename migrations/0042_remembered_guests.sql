CREATE TABLE "remembered_guests" (
	"owner" text PRIMARY KEY NOT NULL,
	"order_id" integer NOT NULL,
	"has_recipient" boolean NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "remembered_guests" ADD CONSTRAINT "remembered_guests_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "remembered_guests_order_id_index" ON "remembered_guests" USING btree ("order_id");