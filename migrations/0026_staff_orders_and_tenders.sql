DROP INDEX "ledger_entries_by_couriers";--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "rate" numeric;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "value" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
-- Until now, only money in an order's own currency paid any of it.
UPDATE ledger_entries SET value = amount FROM orders
WHERE orders.id = ledger_entries.order_id AND ledger_entries.currency = orders.currency->>'short_name';--> statement-breakpoint
ALTER TABLE "ledger_entries" ALTER COLUMN "value" DROP DEFAULT;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "change" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "day_rates" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "channel" text DEFAULT 'web' NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "day_rates" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "pays_with" jsonb;--> statement-breakpoint
ALTER TABLE "currencies" ADD COLUMN "price_step" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "store_settings" ADD COLUMN "staff_discount_limit" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "ledger_entries_created_at_index" ON "ledger_entries" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "orders_by_customer" ON "orders" USING btree ((buyer->>'phone'),"id");--> statement-breakpoint
-- Older orders and entries get the rates that are known for their moment, and no others. The change log is replayed
-- from its start. Where it says nothing, a currency's present rate is known from when it was set.
DO $$
DECLARE
  main_changed CONSTANT text := '^Changed the main currency from ([A-Z]+) to ([A-Z]+)$';
  present_main CONSTANT text := (SELECT code FROM currencies WHERE is_main);
  main text := coalesce(
    (SELECT substring(summary->>'en' FROM main_changed) FROM change_log
      WHERE area = 'currencies' AND summary->>'en' ~ main_changed ORDER BY id LIMIT 1),
    present_main);
  rates jsonb := jsonb_build_object(coalesce(main, ''), '1');
  moments timestamptz[] := '{}';
  -- The rates before the first moment, and then from each one on.
  timeline jsonb[] := ARRAY[rates];
  rates_then text;
  main_then text;
  event record;
  rate numeric;
BEGIN
  IF NOT EXISTS (SELECT FROM orders) THEN RETURN; END IF;
  FOR event IN
    WITH logged AS (
      SELECT id, created_at AS at,
        (regexp_match(summary->>'en', main_changed))[2] AS next_main,
        substring(summary->>'en' FROM '^Removed the currency ([A-Z]+)$') AS removed,
        -- "1 USD = 490 CUP"
        (SELECT regexp_match(field->>'to', '([A-Z]+) = ([0-9.]+)[^A-Z]+([A-Z]+)$')
          FROM jsonb_array_elements(fields) field WHERE field->'field'->>'en' IN ('Rate', 'Converted at')) AS quote
      FROM change_log WHERE area = 'currencies')
    SELECT * FROM logged WHERE next_main IS NOT NULL OR removed IS NOT NULL OR quote IS NOT NULL
    UNION ALL
    SELECT NULL, greatest(rate_set_at, (SELECT max(at) FROM logged WHERE next_main IS NOT NULL)), NULL, NULL,
      ARRAY[present_main, exchange_rate::text, code]
    FROM currencies WHERE rate_set_at IS NOT NULL AND NOT is_main
    ORDER BY at, id
  LOOP
    IF event.quote[1] = main THEN
      rates := rates || jsonb_build_object(event.quote[3], event.quote[2]);
    ELSIF event.quote[3] = main THEN
      -- As the store inverts a rate: to 24 places, rounded up.
      rate := ceil(1e24::numeric(50, 20) / event.quote[2]::numeric) * 1e-24;
      rates := rates || jsonb_build_object(event.quote[1], trim_scale(rate)::text);
    END IF;
    IF event.removed IS NOT NULL THEN
      rates := rates - event.removed;
    ELSIF event.next_main IS NOT NULL THEN
      main := event.next_main;
      rate := rates->>main;
      SELECT coalesce(jsonb_object_agg(key, trim_scale(round(value::numeric(60, 30) / rate, 18))::text), '{}')
        || jsonb_build_object(main, '1')
      INTO rates FROM jsonb_each_text(rates) WHERE rate IS NOT NULL;
    END IF;
    moments := array_append(moments, event.at);
    timeline := array_append(timeline, rates);
  END LOOP;

  rates_then := format('(%L::jsonb -> width_bucket(created_at, %L::timestamptz[]))', to_jsonb(timeline), moments);
  SELECT format('(%L::text[])[1 + width_bucket(id - 1, %L::int[])]',
    array_append(array_agg(code ORDER BY id), present_main), coalesce(array_agg(last_order_id ORDER BY id), '{}'))
  INTO main_then FROM former_main_currencies;
  -- Rewriting a table is much quicker than updating its every row, and leaves no dead ones.
  -- An order's own rate is against the main currency of its day.
  EXECUTE format($sql$ALTER TABLE orders ALTER day_rates TYPE jsonb USING
    CASE %1$s ->> %2$s WHEN '1' THEN %1$s ELSE '{}' END
      || jsonb_build_object(%2$s, '1', currency->>'short_name', exchange_rate::text)$sql$, rates_then, main_then);
  EXECUTE format('ALTER TABLE ledger_entries ALTER day_rates TYPE jsonb USING %s', rates_then);
END $$;
