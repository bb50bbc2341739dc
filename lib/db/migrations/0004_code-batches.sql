ALTER TABLE "promo_codes" ADD COLUMN "batch_id" uuid DEFAULT gen_random_uuid() NOT NULL;--> statement-breakpoint
-- Until now a batch was known by the instant that it was made at.
UPDATE "promo_codes" SET "batch_id" = "made"."batch_id" FROM (
	SELECT "id", first_value("id") OVER (
		PARTITION BY "created_at", "course_id", "days", "max_uses", "label", "expires_at" ORDER BY "id"
	) AS "batch_id" FROM "promo_codes"
) AS "made" WHERE "made"."id" = "promo_codes"."id";--> statement-breakpoint
CREATE INDEX "promo_codes_batch_id_index" ON "promo_codes" USING btree ("batch_id");--> statement-breakpoint
CREATE INDEX "promo_codes_look_index" ON "promo_codes" USING btree (translate("key", 'АВЕЗКМНОРСТУХІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ', 'ABE3KMHOPCTYXIJSABEZHIKMNOPTYX'));