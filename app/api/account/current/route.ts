import { GUEST } from "@/lib/api/page-account";
import { publicRoute } from "@/lib/server/json-route";
import { viewerOf } from "@/lib/server/session-cookie";

/** Who is signed in on this browser now, whichever account's page asks. */
export const GET = publicRoute({}, async ({ request }) => ({ id: (await viewerOf(request.headers))?.id ?? GUEST }));
