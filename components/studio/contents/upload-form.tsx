import { useTranslations } from "next-intl";
import { useState } from "react";
import { Notice } from "@/components/ui/notice";
import { readChosen } from "@/components/ui/read-chosen";
import { refusal } from "../draft/ask";
import { useStudio } from "../draft/use-studio";
import { StudioForm } from "../studio-form";
import type { OnDone } from "./add-forms";
import { areTooLarge, FilesField } from "./files-field";

export function UploadForm({ folder, onDone }: { folder: string; onDone: OnDone }) {
  const t = useTranslations("studio.forms");
  const { session, draft } = useStudio();
  const [chosen, setChosen] = useState<File[]>([]);
  const pathOf = (name: string) => (/\.whl$/i.test(name) ? "packages/" : folder) + name.normalize();
  const replaced = chosen.filter(({ name }) => draft.files[pathOf(name)]).map(({ name }) => name);

  async function send() {
    if (areTooLarge(chosen)) return refusal("too-large");
    const files = (await readChosen(chosen))?.map(({ name, base64 }) => ({
      path: pathOf(name),
      base64,
      revision: draft.files[pathOf(name)] ?? 0,
    }));
    if (!files?.[0]) return refusal("unreadable");
    const answer = await session.change("POST", "/uploads", { files });
    if (answer.ok) await session.goToFile(files[0].path);
    if (answer.ok) onDone();
    return answer;
  }

  return (
    <StudioForm send={send} submit={t(replaced.length > 0 ? "replace" : "upload")}>
      <FilesField files={chosen} onChange={setChosen} required />
      {replaced.length > 0 && <Notice tone="warning">{t("replaces", { names: replaced.join(", ") })}</Notice>}
    </StudioForm>
  );
}
