import { type ApiResult, callApi } from "@/lib/api/call-api";
import type { Report, Wanted } from "@/lib/grading/report";
import { forWire } from "@/lib/grading/wire";

/** Posts a report as digests, and once more with rows if the judge asks for them. See `judgeSubmission`. */
export async function sendReport<Answer extends object>(
  path: string,
  body: { version: string } & Record<string, unknown>,
  report: Report,
): Promise<ApiResult<Answer>> {
  const first = await callApi<Answer | { wanted: Wanted }>("POST", path, { ...body, report: forWire(report) });
  if (!first.ok) return first;
  if (!("wanted" in first.data)) return { ok: true, data: first.data };
  return callApi<Answer>("POST", path, { ...body, report: forWire(report, first.data.wanted), final: true });
}
