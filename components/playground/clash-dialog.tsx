import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useBackCloses } from "@/components/ui/use-back-closes";
import type { ClashChoice } from "./add-files";

interface ClashDialogProps {
  /** It is open while there are any. */
  paths: readonly string[];
  onChoose: (choice: ClashChoice) => void;
  onCancel: () => void;
}

export function ClashDialog({ paths, onChoose, onCancel }: ClashDialogProps) {
  const t = useTranslations("playground");
  const count = paths.length;
  useBackCloses(count > 0, onCancel);
  return (
    <Dialog open={count > 0} onClose={onCancel} title={t("clash.title", { count })}>
      <p className="text-sm">{t("clash.text", { count })}</p>
      <ul className="wrap-anywhere my-3 space-y-1 font-mono text-ink text-xs">
        {paths.map((path) => (
          <li key={path}>{path}</li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" data-autofocus onClick={() => onChoose("both")}>
          {t("clash.both")}
        </Button>
        <Button variant="danger" onClick={() => onChoose("replace")}>
          {t("clash.replace")}
        </Button>
        <Button variant="ghost" onClick={onCancel}>
          {t("cancel")}
        </Button>
      </div>
    </Dialog>
  );
}
