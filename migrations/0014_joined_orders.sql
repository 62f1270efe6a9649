ALTER TABLE "orders" ADD COLUMN "is_joined" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "is_disowned" boolean DEFAULT false NOT NULL;