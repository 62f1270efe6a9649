ALTER TABLE "delivery_reports" ADD COLUMN "sent_key" text;--> statement-breakpoint
ALTER TABLE "delivery_reports" ADD COLUMN "user_id" integer;--> statement-breakpoint
ALTER TABLE "delivery_reports" ADD CONSTRAINT "delivery_reports_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "delivery_reports_user_id_id_index" ON "delivery_reports" USING btree ("user_id","id");