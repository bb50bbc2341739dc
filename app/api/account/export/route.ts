import { exportData } from "@/lib/accounts/export-data";
import { download } from "@/lib/server/download";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const GET = jsonRoute(
  { who: "student", rate: { name: "export", max: 20, seconds: 3600 } },
  async ({ viewer }) => {
    const data = await exportData(site().db, viewer.id);
    return download("run-twice-account.json", "application/json", JSON.stringify(data, null, 2));
  },
);
