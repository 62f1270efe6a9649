CREATE TABLE "admin_requests" (
	"key" text PRIMARY KEY NOT NULL,
	"fingerprint" text NOT NULL,
	"made" jsonb,
	"done_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "products" DROP CONSTRAINT "products_requestKey_unique";--> statement-breakpoint
ALTER TABLE "stock_movements" DROP CONSTRAINT "stock_movements_requestKey_unique";--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "is_undoing" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "products" DROP COLUMN "request_key";--> statement-breakpoint
ALTER TABLE "stock_movements" DROP COLUMN "request_key";
--> statement-breakpoint
-- Earlier undoings left no mark. They are certain where they are all of an order's refunds, or its only one that fits.
UPDATE ledger_entries AS refund SET is_undoing = true
FROM (
  SELECT order_id, currency, sum(undone) AS undone, sum(amount) FILTER (WHERE kind = 'refund') AS refunded
  FROM ledger_entries GROUP BY order_id, currency HAVING sum(undone) > 0
) AS sums
WHERE refund.kind = 'refund' AND (refund.order_id, refund.currency) = (sums.order_id, sums.currency)
  AND (sums.refunded = sums.undone OR (refund.amount = sums.undone AND NOT EXISTS (
    SELECT FROM ledger_entries AS other
    WHERE other.kind = 'refund' AND (other.order_id, other.currency) = (sums.order_id, sums.currency)
      AND other.id <> refund.id AND other.amount <= sums.undone
  )));
