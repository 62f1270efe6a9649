ALTER TABLE "order_claims" ADD COLUMN "voucher_id" integer;--> statement-breakpoint
ALTER TABLE "order_claims" ADD CONSTRAINT "order_claims_voucher_id_discounts_id_fk" FOREIGN KEY ("voucher_id") REFERENCES "public"."discounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "order_claims_voucher_id_index" ON "order_claims" USING btree ("voucher_id");