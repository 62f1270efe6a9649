CREATE TABLE "email_confirmations" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"user_id" integer NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "heartbeat" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"seen_at" timestamp with time zone NOT NULL,
	CONSTRAINT "heartbeat_one_row" CHECK ("heartbeat"."id" = 1)
);
--> statement-breakpoint
ALTER TABLE "password_resets" ADD COLUMN "proves_email" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "email_status" text DEFAULT 'presumed' NOT NULL;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "is_by_courier" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "is_warned" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "store_settings" ADD COLUMN "mail_account" jsonb;--> statement-breakpoint
ALTER TABLE "email_confirmations" ADD CONSTRAINT "email_confirmations_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "email_confirmations_user_id_index" ON "email_confirmations" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "ledger_entries_by_couriers" ON "ledger_entries" USING btree ("created_at") WHERE "ledger_entries"."is_by_courier";--> statement-breakpoint
CREATE INDEX "orders_of_guests" ON "orders" USING btree ((buyer->>'email')) WHERE (user_id is null and not erase_when_closed);--> statement-breakpoint
UPDATE ledger_entries SET is_by_courier = true WHERE recorded_by IN (SELECT id FROM users WHERE role = 'courier');
