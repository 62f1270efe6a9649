-- Each process keeps the catalogue in memory and reloads it when this version rises.
INSERT INTO catalog_version (version) VALUES (1);
--> statement-breakpoint
CREATE FUNCTION raise_catalog_version() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  -- Once for each transaction, however many rows it changed.
  IF current_setting('jabita.catalog_changed', true) IS DISTINCT FROM 'yes' THEN
    PERFORM set_config('jabita.catalog_changed', 'yes', true);
    UPDATE catalog_version SET version = version + 1;
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
-- The triggers are deferred so that the version's row is the last lock taken, and cannot deadlock.
DO $$
DECLARE watched text;
BEGIN
  FOREACH watched IN ARRAY ARRAY['categories', 'currencies', 'discounts', 'store_settings'] LOOP
    EXECUTE format(
      'CREATE CONSTRAINT TRIGGER catalog_changed AFTER INSERT OR UPDATE OR DELETE ON %I
       DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION raise_catalog_version()', watched);
  END LOOP;
END $$;
--> statement-breakpoint
CREATE CONSTRAINT TRIGGER catalog_changed AFTER INSERT OR DELETE ON products
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION raise_catalog_version();
--> statement-breakpoint
-- A sale leaves the catalogue as it is, unless the product sells out.
CREATE CONSTRAINT TRIGGER product_changed AFTER UPDATE ON products
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW
WHEN (
  (OLD.stock = 0) IS DISTINCT FROM (NEW.stock = 0)
  OR to_jsonb(OLD) - 'stock' <> to_jsonb(NEW) - 'stock'
)
EXECUTE FUNCTION raise_catalog_version();
