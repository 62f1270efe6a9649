CREATE TABLE "column_choices" (
	"header_key" text PRIMARY KEY NOT NULL,
	"choices" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "import_runs" ADD COLUMN "layout" jsonb;--> statement-breakpoint
ALTER TABLE "import_runs" ADD COLUMN "has_own_choices" boolean DEFAULT false NOT NULL;