import { useTranslations } from "next-intl";
import { type ChangeEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { MAX_PICTURE_BYTES, type PictureKind } from "@/lib/school/fields";
import type { SchoolEdits } from "./use-school-edits";

/** Undefined if the browser cannot show the file as a picture. In an `<img>`, an SVG runs no script. */
async function readPicture(file: File): Promise<string | undefined> {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  const image = Object.assign(new Image(), { src: String(reader.result) });
  return image.decode().then(
    () => image.src,
    () => undefined,
  );
}

/** `savedPath` is the address of what the site shows now. */
export function PictureField({ kind, savedPath, edits }: { kind: PictureKind; savedPath: string; edits: SchoolEdits }) {
  const t = useTranslations("schoolForm");
  const [chosen, setChosen] = useState<string>();
  const [error, setError] = useState<string>();
  const edited = edits.edited(kind);
  const shown = edited === undefined ? savedPath : edited && chosen;

  async function choose({ target }: ChangeEvent<HTMLInputElement>) {
    const [file] = target.files ?? [];
    if (!file) return;
    const isTooLarge = file.size > MAX_PICTURE_BYTES;
    const address = isTooLarge ? undefined : await readPicture(file);
    // Or the same file could not be chosen again.
    target.value = "";
    const megabytes = MAX_PICTURE_BYTES / 1e6;
    setError(address ? undefined : t(isTooLarge ? "tooLarge" : "notPicture", { name: file.name, megabytes }));
    if (!address) return;
    setChosen(address);
    edits.set(kind, address.slice(address.indexOf(",") + 1));
  }

  return (
    <div className="space-y-3">
      <Field
        type="file"
        accept=".png,.jpg,.jpeg,.webp,.avif,.gif,.svg"
        label={t(`fields.${kind}`)}
        hint={t(`hints.${kind}`)}
        error={error}
        onChange={choose}
        className="[&>input]:text-transparent"
      />
      <div className="flex flex-wrap items-center gap-3">
        {shown && (
          <img
            src={shown}
            alt=""
            className={`h-20 rounded-control border bg-line-strong ${kind === "logo" ? "max-w-48 object-contain p-3" : "aspect-[40/21] object-cover"}`}
          />
        )}
        {edits.value(kind) && (
          <Button size="sm" onClick={() => edits.set(kind, "")}>
            {t(`remove.${kind}`)}
          </Button>
        )}
        {edited === "" && <p className="text-muted text-sm">{t("removed")}</p>}
      </div>
    </div>
  );
}
