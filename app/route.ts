import { requestLocale } from "@/lib/server/pages/request-locale";

export async function GET() {
  return new Response(null, {
    status: 307,
    headers: { location: `/${await requestLocale()}`, "cache-control": "no-store" },
  });
}
