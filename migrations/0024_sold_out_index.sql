DROP INDEX "products_sold_out_by_name";--> statement-breakpoint
CREATE INDEX "products_sold_out_by_name" ON "products" USING btree (left(lower(case when octet_length(name->>'es') = length(name->>'es')
  then name->>'es' else normalize(name->>'es', nfkd) end), 400),"id") WHERE ("products"."stock" < "products"."step" or (parts <> '[]')) and "products"."archived_at" is null;