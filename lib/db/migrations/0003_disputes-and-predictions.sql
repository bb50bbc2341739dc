CREATE INDEX "attempts_disputed" ON "attempts" USING btree ("user_id","exercise_id") WHERE verification = 'disputed';--> statement-breakpoint
UPDATE "exercise_progress" AS "progress" SET "solution_seen_at" = least("solution_seen_at", "told"."at")
FROM (
	SELECT "user_id", "exercise_id", min("created_at") AS "at" FROM "attempts"
	WHERE "verdict" #> '{scenario,title}' = 'null' GROUP BY 1, 2
) AS "told"
WHERE ("told"."user_id", "told"."exercise_id") = ("progress"."user_id", "progress"."exercise_id")
	AND "told"."at" < coalesce("passed_at", 'infinity');--> statement-breakpoint
UPDATE "exercise_progress" AS "progress" SET "passed_at" = "passes"."first"
FROM (
	SELECT "user_id", "exercise_id", min("created_at") FILTER (WHERE "verification" <> 'disputed') AS "first"
	FROM "attempts" WHERE "passed" GROUP BY 1, 2 HAVING bool_or("verification" = 'disputed')
) AS "passes"
WHERE ("passes"."user_id", "passes"."exercise_id") = ("progress"."user_id", "progress"."exercise_id");
