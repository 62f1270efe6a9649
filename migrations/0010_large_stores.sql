CREATE TABLE "catalog_changes" (
	"version" bigint PRIMARY KEY NOT NULL,
	"previous_version" bigint NOT NULL,
	"product_id" integer
);
