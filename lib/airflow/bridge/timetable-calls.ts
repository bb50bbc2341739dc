import { z } from "zod";
import { referenceCall } from "@/lib/python/reference-calls";
import { timetableSchema } from "../serialized-dag";
import { cronProblem } from "../timetables/cron-dialect";
import { scheduleOf } from "../timetables/timetable";

const instant = z.number();
const nextSchema = z.object({
  timetable: timetableSchema,
  last: z.object({ start: instant, end: instant }).nullable(),
  restriction: z.object({ earliest: instant.nullable(), latest: instant.nullable(), catchup: z.boolean() }),
  now: instant,
});

/** The built-in timetables are computed in TypeScript. Their Python classes make these calls to get the answers. */
export const timetableCalls = [
  referenceCall("cronProblem", z.object({ expression: z.string() }), ({ expression }) => cronProblem(expression)),
  referenceCall("nextInterval", nextSchema, ({ timetable, last, restriction, now }) =>
    scheduleOf(timetable).next(last, restriction, now),
  ),
  referenceCall("manualInterval", z.object({ timetable: timetableSchema, at: instant }), ({ timetable, at }) =>
    scheduleOf(timetable).manual(at),
  ),
];
