import { requestLocale } from "@/lib/i18n/request-locale";

export async function GET() {
  const location = `/${await requestLocale()}/playground`;
  return new Response(null, { status: 307, headers: { location, "cache-control": "no-store" } });
}
