CREATE TABLE "customer_notes" (
	"phone" text PRIMARY KEY NOT NULL,
	"text" text NOT NULL
);
--> statement-breakpoint
DROP INDEX "orders_by_customer";--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "customer_phone" text GENERATED ALWAYS AS (buyer->>'phone') STORED;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "customer_text" text GENERATED ALWAYS AS (regexp_replace(regexp_replace(regexp_replace(regexp_replace(regexp_replace(regexp_replace(regexp_replace(regexp_replace(lower((buyer->>'phone') || ' ' || (buyer->>'name') || ' ' || coalesce(buyer->>'lastName', '')), 'á|à|â|ä|ã|Á|À|Â|Ä|Ã', 'a', 'g'), 'é|è|ê|ë|É|È|Ê|Ë', 'e', 'g'), 'í|ì|î|ï|Í|Ì|Î|Ï', 'i', 'g'), 'ó|ò|ô|ö|õ|Ó|Ò|Ô|Ö|Õ', 'o', 'g'), 'ú|ù|û|ü|Ú|Ù|Û|Ü', 'u', 'g'), 'ñ|Ñ', 'n', 'g'), 'ç|Ç', 'c', 'g'), '́|̃|̈|''|’|‘|ʼ|´|`|′|&', '', 'g')) STORED;--> statement-breakpoint
CREATE INDEX "orders_of_customers" ON "orders" USING btree ("customer_phone","id","customer_text");--> statement-breakpoint
CREATE INDEX "orders_by_recipient" ON "orders" USING btree ((beneficiary->>'phone'));