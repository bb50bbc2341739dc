import { useTranslations } from "next-intl";
import { Field } from "@/components/ui/field";
import { MB } from "@/lib/publishing/limits";
import { MAX_UPLOAD_FILES, MAX_UPLOAD_MB } from "@/lib/studio/limits";

const UPLOAD_LIMITS = { megabytes: MAX_UPLOAD_MB, count: MAX_UPLOAD_FILES };

export function areTooLarge(files: File[]): boolean {
  return files.length > MAX_UPLOAD_FILES || files.reduce((sum, { size }) => sum + size, 0) > MAX_UPLOAD_MB * MB;
}

export function FilesField({
  files,
  onChange,
  required,
}: {
  files: File[];
  onChange(files: File[]): void;
  required?: boolean;
}) {
  const t = useTranslations("studio.forms");
  const limits = t("filesHint", UPLOAD_LIMITS);
  return (
    <Field
      label={t("files")}
      {...(areTooLarge(files) ? { error: limits } : { hint: limits })}
      type="file"
      multiple
      required={required}
      onChange={({ target }) => onChange([...(target.files ?? [])])}
    />
  );
}
