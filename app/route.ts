import { requestLocale } from "@/lib/i18n/request-locale";

export async function GET() {
  return new Response(null, {
    status: 307,
    headers: { location: `/${await requestLocale()}`, "cache-control": "no-store" },
  });
}
