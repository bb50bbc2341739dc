import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { sizeOf } from "./file-rules";

export function FileSize({ text }: { text: string }) {
  return <ByteCount bytes={useMemo(() => sizeOf(text), [text])} />;
}

export function ByteCount({ bytes }: { bytes: number }) {
  const t = useTranslations("playground.files");
  return (
    <span className="shrink-0 text-body text-xs tabular-nums">
      {bytes < 1_000_000
        ? t("kilobytes", { size: bytes < 10_000 ? Math.ceil(bytes / 100) / 10 : Math.round(bytes / 1000) })
        : t("megabytes", { size: Math.round(bytes / 100_000) / 10 })}
    </span>
  );
}
