import { useTranslations } from "next-intl";
import { type FormEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { useBackCloses } from "@/components/ui/use-back-closes";
import { admit, cleanUserPath } from "./file-rules";
import { useRefusalText } from "./refusals";
import type { FileStore } from "./use-files";

interface NameDialogProps {
  store: FileStore;
  /** The file to rename, an empty text for a new one, and null while the dialog is closed. */
  path: string | null;
  onNamed: (path: string) => void;
  onClose: () => void;
}

export function NameDialog({ path, ...props }: NameDialogProps) {
  const t = useTranslations("playground.files");
  useBackCloses(path !== null, props.onClose);
  return (
    <Dialog open={path !== null} onClose={props.onClose} title={t(path ? "rename" : "new")}>
      <NameForm {...props} path={path ?? ""} />
    </Dialog>
  );
}

function NameForm({ store, path, onNamed, onClose }: NameDialogProps & { path: string }) {
  const t = useTranslations("playground");
  const refusalText = useRefusalText();
  const [name, setName] = useState(path);
  const [error, setError] = useState<string>();

  function submit(event: FormEvent) {
    event.preventDefault();
    const wanted = cleanUserPath(name);
    if (path && wanted === path) return onClose();
    const others = new Map([...store.files].filter(([other]) => other !== path));
    if (others.has(wanted)) return setError(t("name.taken"));
    const [refusal] = admit(others, new Map([[wanted, ""]])).refused;
    if (refusal) return setError(refusalText(refusal.reason));
    if (!(path ? store.rename(path, wanted) : store.put(wanted, ""))) return setError(refusalText("storage"));
    onNamed(wanted);
    onClose();
  }

  return (
    <form onSubmit={submit} className="space-y-4">
      <Field
        label={t("name.label")}
        hint={t("name.hint")}
        error={error}
        value={name}
        onChange={({ target }) => setName(target.value)}
        required
        data-autofocus
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
      />
      <div className="flex gap-2">
        <Button type="submit" variant="primary">
          {t(path ? "files.rename" : "name.create")}
        </Button>
        <Button variant="ghost" onClick={onClose}>
          {t("cancel")}
        </Button>
      </div>
    </form>
  );
}
