import { z } from "zod";
import { redeem } from "@/lib/access/redeem";
import { jsonRoute } from "@/lib/server/json-route";
import { clientAddress } from "@/lib/server/request-facts";
import { site } from "@/lib/server/site";

export const POST = jsonRoute(
  { who: "student", input: z.object({ code: z.string().max(500) }) },
  async ({ viewer, input, request }) => {
    const { db, content } = site();
    const { courseId, expiresAt } = await redeem(db, {
      userId: viewer.id,
      address: clientAddress(request.headers),
      code: input.code,
      courseExists: (id) => content.current.courseById(id) !== undefined,
    });
    return { courseId, expiresAt };
  },
);
