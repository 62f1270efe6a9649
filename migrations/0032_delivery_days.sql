CREATE TABLE "closed_days" (
	"day" date NOT NULL,
	"zone" text NOT NULL,
	CONSTRAINT "closed_days_day_zone_pk" PRIMARY KEY("day","zone")
);
--> statement-breakpoint
CREATE TABLE "delivery_schedules" (
	"zone" text PRIMARY KEY NOT NULL,
	"weekdays" jsonb NOT NULL,
	"lead_days" integer NOT NULL,
	"cutoff" text,
	"capacity" integer,
	"minimum_order" bigint,
	"free_from" bigint
);
--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "delivery_day" date;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "missed_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "courier_note" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "second_phone" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "gift_message" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "received_by" text;--> statement-breakpoint
CREATE INDEX "orders_delivery_day_index" ON "orders" USING btree ("delivery_day") WHERE "orders"."delivery_day" is not null;--> statement-breakpoint
CREATE CONSTRAINT TRIGGER catalog_changed AFTER INSERT OR UPDATE OR DELETE ON delivery_schedules
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION raise_catalog_version();
