CREATE TABLE "gateway_pauses" (
	"kind" text PRIMARY KEY NOT NULL,
	"ends_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
-- Charges used to be watched for 7 days only. Those that may have been paid since are asked about again.
UPDATE "charges" SET "check_at" = now()
WHERE "check_at" IS NULL AND "state" IN ('pending', 'failed')
  AND coalesce("expires_at", "created_at") > now() - interval '37 days';
