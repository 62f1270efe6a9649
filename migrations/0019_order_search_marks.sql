ALTER TABLE "orders" drop column "search_text";--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "search_text" text GENERATED ALWAYS AS (regexp_replace(regexp_replace(regexp_replace(regexp_replace(regexp_replace(regexp_replace(regexp_replace(regexp_replace(lower(reference || ' ' || replace(reference, '-', '') || ' ' || coalesce(buyer->>'name', '') || ' ' || coalesce(buyer->>'lastName', '') || ' ' || coalesce(buyer->>'phone', '') || ' ' || coalesce(buyer->>'email', '') || ' ' || coalesce(beneficiary->>'name', '') || ' ' || coalesce(beneficiary->>'lastName', '') || ' ' || coalesce(beneficiary->>'phone', '') || ' ' || coalesce(beneficiary->>'email', '')), 'á|à|â|ä|ã|Á|À|Â|Ä|Ã', 'a', 'g'), 'é|è|ê|ë|É|È|Ê|Ë', 'e', 'g'), 'í|ì|î|ï|Í|Ì|Î|Ï', 'i', 'g'), 'ó|ò|ô|ö|õ|Ó|Ò|Ô|Ö|Õ', 'o', 'g'), 'ú|ù|û|ü|Ú|Ù|Û|Ü', 'u', 'g'), 'ñ|Ñ', 'n', 'g'), 'ç|Ç', 'c', 'g'), '́|̃|̈|''|’|‘|ʼ|´|`|′|&', '', 'g')) STORED;--> statement-breakpoint
-- The index went with the old column. Search finds the same without it, on a host that lacks the extension.
DO $$
BEGIN
  BEGIN
    PERFORM similarity('', '');
  EXCEPTION WHEN OTHERS THEN
    RETURN;
  END;
  CREATE INDEX orders_search ON orders USING gin (search_text gin_trgm_ops)
  WITH (gin_pending_list_limit = 256) WHERE state IN ('delivered', 'cancelled');
END $$;
