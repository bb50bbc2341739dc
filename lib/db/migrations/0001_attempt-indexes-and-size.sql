DROP INDEX "attempts_user_id_exercise_id_created_at_index";--> statement-breakpoint
ALTER TABLE "exercise_progress" ADD COLUMN "attempt_bytes" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "attempts_outcomes" ON "attempts" USING btree ("user_id","exercise_id","created_at","passed","verification");--> statement-breakpoint
CREATE INDEX "attempts_to_verify" ON "attempts" USING btree ("user_id","exercise_id") WHERE passed and verification = 'unverified';--> statement-breakpoint
UPDATE "exercise_progress" SET "attempt_bytes" = "stored"."bytes"
FROM (
	SELECT "user_id", "exercise_id", sum(octet_length("code") + octet_length("verdict"::text)) AS "bytes"
	FROM "attempts" GROUP BY 1, 2
) AS "stored"
WHERE "stored"."user_id" = "exercise_progress"."user_id" AND "stored"."exercise_id" = "exercise_progress"."exercise_id";
