ALTER TABLE "orders" ADD COLUMN "last_move" jsonb;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "is_move_untold" boolean DEFAULT false NOT NULL;