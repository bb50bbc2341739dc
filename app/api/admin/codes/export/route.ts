import { z } from "zod";
import { codesTable } from "@/lib/access/codes-table";
import { exportCodes } from "@/lib/access/list-codes";
import { defaultLanguage } from "@/lib/i18n/languages";
import { csvDownload } from "@/lib/server/download";
import { jsonRoute } from "@/lib/server/json-route";
import { languageField } from "@/lib/server/language-field";
import { requestOrigin } from "@/lib/server/request-facts";
import { site } from "@/lib/server/site";

const input = z.object({
  q: z.string().max(2000).optional(),
  batch: z.uuid().optional(),
  locale: languageField.default(defaultLanguage),
});

export const GET = jsonRoute(
  { who: "admin", input, download: true },
  async ({ input: { locale, ...filter }, request }) => {
    const { db, content } = site();
    const where = { content: content.current, origin: requestOrigin(request.headers), locale };
    return csvDownload("promo-codes.csv", codesTable(await exportCodes(db, filter), where), locale);
  },
);
