import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { LoadFailure } from "@/components/ui/load-failure";
import { Notice } from "@/components/ui/notice";
import type { Added } from "./add-files";
import type { UserFiles } from "./file-rules";
import { MOST_PICKED } from "./read-files";
import { Refusals } from "./refusals";

/** What came of the last thing that was done to the files. */
export type News =
  | ({ kind: "added" } & Omit<Added, "large">)
  | { kind: "removed"; files: UserFiles }
  | { kind: "tooMany" }
  | { kind: "loadFailed"; retry: () => void };

interface FileNewsProps {
  news: News;
  onUndo: (removed: UserFiles) => void;
}

export function FileNews({ news, onUndo }: FileNewsProps) {
  const t = useTranslations("playground.news");
  if (news.kind === "loadFailed") return <LoadFailure onRetry={news.retry} />;
  if (news.kind === "tooMany") return <Notice tone="warning">{t("tooMany", { count: MOST_PICKED })}</Notice>;
  if (news.kind === "removed") {
    const [path = ""] = news.files.keys();
    const undo = (
      <Button size="sm" onClick={() => onUndo(news.files)}>
        {t("undo")}
      </Button>
    );
    return <Notice action={undo}>{t("removed", { count: news.files.size, path })}</Notice>;
  }
  const { paths, refused } = news;
  const copies = [...paths].flatMap(([from, to]) => (from === to ? [] : to));
  return (
    <Notice tone={refused.length > 0 || paths.size === 0 ? "warning" : "success"}>
      {t("added", { count: paths.size })} {copies.length > 0 && `${t("copies", { paths: copies.join(", ") })} `}
      {refused.length > 0 && (
        <>
          {t("refused", { count: refused.length })}
          <Refusals refused={refused} />
        </>
      )}
    </Notice>
  );
}
