import { useTranslations } from "next-intl";
import { ButtonLink } from "@/components/ui/button";
import { type Listing, pageSize } from "@/lib/db/listing";

/** `query` is the filter that the other pages keep. */
export function Pagination({
  listing: { total, page },
  query = {},
  anchor,
}: {
  listing: Listing<unknown>;
  query?: Record<string, string>;
  anchor?: string;
}) {
  const t = useTranslations("admin.pages");
  if (total <= pageSize) return null;
  const link = (to: number) => `?${new URLSearchParams({ ...query, page: String(to) })}${anchor ? `#${anchor}` : ""}`;
  const to = Math.min(page * pageSize, total);
  return (
    <nav aria-label={t("label")} className="flex items-center gap-2">
      <p className="flex-1 text-muted text-sm">{t("range", { from: (page - 1) * pageSize + 1, to, total })}</p>
      {page > 1 && (
        <ButtonLink size="sm" href={link(page - 1)}>
          {t("previous")}
        </ButtonLink>
      )}
      {to < total && (
        <ButtonLink size="sm" href={link(page + 1)}>
          {t("next")}
        </ButtonLink>
      )}
    </nav>
  );
}
