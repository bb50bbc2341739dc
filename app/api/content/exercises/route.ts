import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const GET = jsonRoute({ who: "admin" }, () => {
  const { content, exercises } = site();
  return exercises.review(content.current);
});
