-- stock_movements keeps its foreign key to orders. Drizzle no longer declares it, since orders stand above the inventory.
ALTER TABLE "order_lines" ADD COLUMN "total" bigint, ADD COLUMN "discount" bigint;--> statement-breakpoint
-- No sale changes, so the reports have nothing to correct.
ALTER TABLE "order_lines" DISABLE TRIGGER "sale_changed";--> statement-breakpoint
-- The discount is shared as `shareDiscount` does: rounded down, then a cent each to the largest remainders.
UPDATE order_lines SET total = shares.total, discount = share + (place <= left_over)::int
FROM (
	SELECT id, total, share,
		row_number() OVER (PARTITION BY order_id ORDER BY remainder DESC, id) AS place,
		discount - sum(share) OVER (PARTITION BY order_id) AS left_over
	FROM (
		SELECT line.id, order_id, orders.discount, unit_price * quantity AS total,
			div(orders.discount::numeric * unit_price * quantity, greatest(subtotal, 1)) AS share,
			mod(orders.discount::numeric * unit_price * quantity, greatest(subtotal, 1)) AS remainder
		FROM order_lines line JOIN orders ON orders.id = order_id
	) exact
) shares
WHERE order_lines.id = shares.id;--> statement-breakpoint
ALTER TABLE "order_lines" ENABLE TRIGGER "sale_changed";--> statement-breakpoint
ALTER TABLE "order_lines" ALTER COLUMN "total" SET NOT NULL, ALTER COLUMN "discount" SET NOT NULL;--> statement-breakpoint
CREATE TABLE "stock_reservations" (
	"order_line_id" integer NOT NULL,
	"product_id" integer NOT NULL,
	"quantity" integer NOT NULL,
	CONSTRAINT "stock_reservations_order_line_id_product_id_pk" PRIMARY KEY("order_line_id","product_id")
);
--> statement-breakpoint
-- An order had one line for each product, and took either all of its units or, from an uncounted product, none.
INSERT INTO stock_reservations (order_line_id, product_id, quantity)
SELECT line.id, line.product_id, least(quantity, taken)
FROM order_lines line
JOIN orders ON orders.id = line.order_id AND state <> 'cancelled'
JOIN (
	SELECT order_id, product_id, -sum(change) AS taken FROM stock_movements
	WHERE order_id IS NOT NULL GROUP BY order_id, product_id HAVING sum(change) < 0
) moved USING (order_id, product_id);--> statement-breakpoint
ALTER TABLE "stock_reservations" ADD CONSTRAINT "stock_reservations_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_reservations" ADD CONSTRAINT "stock_reservations_order_line_id_order_lines_id_fk" FOREIGN KEY ("order_line_id") REFERENCES "public"."order_lines"("id") ON DELETE cascade ON UPDATE no action;
