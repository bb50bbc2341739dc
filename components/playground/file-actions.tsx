import { ArrowDown, Download, type LucideIcon, Pencil, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { saveFile } from "@/components/ui/save-file";
import { ignoreSecondClick } from "@/components/ui/single-press";
import { pathInLab } from "./airflow-folder";
import { extensionOf, type UserFiles } from "./file-rules";
import { LABS, type LabName, labExtension } from "./open-files";

interface FileActionsProps {
  files: UserFiles;
  path: string;
  onOpenIn: (lab: LabName) => void;
  onRename: () => void;
  onRemove: () => void;
}

/** Where tasks find the selected file, and what can be done with it. */
export function FileActions({ files, path, onOpenIn, onRename, onRemove }: FileActionsProps) {
  const t = useTranslations("playground.files");
  const icon = (Icon: LucideIcon, label: string, onClick: () => void) => (
    <Button variant="ghost" size="icon" aria-label={label} title={label} onClick={onClick}>
      <Icon />
    </Button>
  );
  // As plain text, the browser would add .txt to the name.
  const download = () => saveFile(path.replace(/^.*\//, ""), files.get(path) ?? "", "application/octet-stream");

  return (
    <>
      <span title={t("place")} className="wrap-anywhere min-w-0 flex-auto py-1 font-mono text-muted">
        {pathInLab(path, files)}
      </span>
      <span className="ml-auto flex flex-wrap items-center justify-end" onClickCapture={ignoreSecondClick}>
        {LABS.filter((lab) => labExtension[lab] === extensionOf(path)).map((lab) => (
          <Button key={lab} variant="ghost" size="sm" onClick={() => onOpenIn(lab)}>
            <ArrowDown />
            {t(`openIn.${lab}`)}
          </Button>
        ))}
        <span className="flex">
          {icon(Pencil, t("rename"), onRename)}
          {icon(Download, t("download"), download)}
          {icon(Trash2, t("remove"), onRemove)}
        </span>
      </span>
    </>
  );
}
