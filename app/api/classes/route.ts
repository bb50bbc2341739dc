import { z } from "zod";
import { nameField } from "@/lib/accounts/fields";
import { createClass } from "@/lib/classes/classes";
import { creationId } from "@/lib/server/creation-id";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const POST = jsonRoute(
  { who: "instructor", input: z.object({ name: nameField }), rate: { name: "new-class", max: 200, seconds: 3600 } },
  (call) => createClass(site().db, call.viewer.id, call.input.name, creationId(call)),
);
