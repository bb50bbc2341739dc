import type { CodeFilter } from "@/lib/access/list-codes";

export const batchPath = (locale: string, id: string) => `/${locale}/admin/codes/batches/${id}`;

export const codesExportPath = (locale: string, filter: CodeFilter) =>
  `/api/admin/codes/export?${new URLSearchParams({ ...filter, locale })}`;
