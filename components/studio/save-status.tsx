import { useTranslations } from "next-intl";
import { nameOf } from "./draft/paths";
import { useStudio } from "./draft/use-studio";

export function SaveStatus({ onOpen }: { onOpen(path: string): void }) {
  const t = useTranslations("studio.status");
  const { session, draft } = useStudio();
  const statuses = session.files.unsaved.map(([path, sync]) => ({ path, ...sync.state.status }));
  const stuck = statuses.find(({ kind }) => kind === "conflict" || kind === "refused");
  const unsent = statuses.find((status) => status.kind === "unsent");
  return (
    <p role="status" className="text-muted text-xs">
      {stuck ? (
        <button type="button" className="text-danger underline" onClick={() => onOpen(stuck.path)}>
          {t("stuck", { name: nameOf(stuck.path) })}
        </button>
      ) : unsent ? (
        <span className="text-warning">{t("kept" in unsent && unsent.kept ? "unsent" : "unkept")}</span>
      ) : statuses.length > 0 ? (
        t("saving")
      ) : (
        t("saved", { count: draft.changes.length })
      )}
    </p>
  );
}
