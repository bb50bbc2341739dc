import { Refusal } from "@/lib/api/refusal";
import { errorResponse } from "@/lib/server/error-response";

const unknown = () => errorResponse(new Refusal("not-found", "The API has no such address."));

export { unknown as DELETE, unknown as GET, unknown as PATCH, unknown as POST, unknown as PUT };
