// What `runtwice publish` and `runtwice pull` exchange with the routes under /api/v1/versions.
import { z } from "zod";
import { otherCourseSchema } from "@/lib/content/check/other-courses";
import { MAX_MESSAGE_LENGTH } from "./limits";

export const VERSIONS_PATH = "/api/v1/versions";

export const fileListSchema = z.record(z.string(), z.string().regex(/^[0-9a-f]{64}$/));

export const siteStateSchema = z.object({
  release: z.string(),
  /** See `Manifest.engines`. */
  engines: z.string(),
  /** Those of the courses that the token may touch, each course's oldest first. */
  versions: z.array(
    z.object({
      id: z.uuid(),
      courseId: z.string(),
      number: z.int(),
      kind: z.enum(["published", "restored", "withdrawn"]),
      slug: z.string(),
    }),
  ),
  /** The ids of the published courses that the site cannot serve. */
  troubled: z.array(z.string()),
  /** Every course that the site shows its visitors. A site of release 0.4.0 does not say. */
  courses: z.array(otherCourseSchema).default([]),
});
export type SiteState = z.infer<typeof siteStateSchema>;

export const uploadSchema = z.object({
  courses: z
    .array(
      z.object({ id: z.string().min(1).max(100), files: fileListSchema, seen: z.array(z.uuid()).max(100).default([]) }),
    )
    .min(1),
  /** Base64, by hash. A file that one of the course's versions has may be left out. */
  contents: z.record(z.string(), z.string()),
  message: z.string().trim().max(MAX_MESSAGE_LENGTH).default(""),
  force: z.boolean().default(false),
});
export type Upload = z.infer<typeof uploadSchema>;
