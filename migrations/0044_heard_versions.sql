DROP INDEX "import_staged_batch_product_id_index";--> statement-breakpoint
CREATE INDEX "import_staged_batch_product_id_position_index" ON "import_staged" USING btree ("batch","product_id","position");--> statement-breakpoint
-- The embedded database's process hears of each version, and so need not ask for it.
CREATE FUNCTION announce_catalog_version() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_notify('catalog_version', NEW.version::text);
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER version_changed AFTER INSERT OR UPDATE ON catalog_version
FOR EACH ROW EXECUTE FUNCTION announce_catalog_version();--> statement-breakpoint
-- These two are for a restore: of a backup with this trigger, and of an older one.
ALTER TABLE catalog_version ENABLE ALWAYS TRIGGER version_changed;--> statement-breakpoint
UPDATE catalog_version SET version = version;
