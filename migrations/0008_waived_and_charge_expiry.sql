ALTER TABLE "charges" ADD COLUMN "expires_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "waived" bigint DEFAULT 0 NOT NULL;