import { FolderOpen, Upload } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ChangeEvent, useRef } from "react";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/components/ui/use-hydrated";
import { type Picked, pickedFrom } from "./read-files";

export function FilePickers({ onPick }: { onPick: (picked: Picked[]) => void }) {
  const t = useTranslations("playground.files");
  const disabled = !useHydrated();
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);

  function take({ target }: ChangeEvent<HTMLInputElement>) {
    onPick(pickedFrom(target.files ?? []));
    // So that the same file can be picked again, once it has been changed.
    target.value = "";
  }

  return (
    <>
      {/* No `accept`: a phone greys out the kinds that it has no app for, such as .py and .sql. */}
      <input ref={files} type="file" multiple hidden onChange={take} />
      <input ref={folder} type="file" hidden onChange={take} {...{ webkitdirectory: "" }} />
      <Button size="sm" disabled={disabled} onClick={() => files.current?.click()}>
        <Upload />
        {t("open")}
      </Button>
      <Button variant="ghost" size="sm" disabled={disabled} onClick={() => folder.current?.click()}>
        <FolderOpen />
        {t("openFolder")}
      </Button>
    </>
  );
}
