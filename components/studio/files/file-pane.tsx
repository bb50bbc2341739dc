import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { CopyField } from "@/components/ui/copy-field";
import { isRecord } from "@/lib/content/file-names";
import { studioApi } from "@/lib/studio/addresses";
import { MAX_TEXT_MB } from "@/lib/studio/limits";
import { fileRoute, type Refused } from "../draft/ask";
import { allProblems } from "../draft/draft-session";
import { exerciseNames, nameOf, namesIn } from "../draft/paths";
import { useStudio } from "../draft/use-studio";
import { FileEditor } from "../editor/file-editor";
import { RefusedNotice } from "../refusal-words";
import { EditorGuard } from "./editor-guard";

const IMAGE = /\.(png|jpe?g|gif|webp|avif)$/i;

/** Letters stay readable, in any alphabet. */
const inLink = (name: string) =>
  name.replace(/[^\p{L}\p{N}]/gu, (sign) => encodeURIComponent(sign)).replace(/[()]/g, "\\$&");

/** One file, in the editor if it is text. It fills its parent. `isOriginal` shows it beside a translation. */
export function FilePane({ path, isOriginal = false }: { path: string; isOriginal?: boolean }) {
  const t = useTranslations();
  const view = useStudio();
  const { session, report, checked, place } = view;
  const [refused, setRefused] = useState<Refused>();
  const load = () => void session.files.load(path).then((answer) => setRefused(answer.ok ? undefined : answer));
  useEffect(load, [path]);

  // The editor stays while the next file comes, so that it keeps each file's undo history.
  const [last, setLast] = useState(path);
  const file = session.files.get(path);
  if (file?.sync && last !== path) setLast(path);
  const sync = session.files.get(last)?.sync;
  const isEditing = Boolean(file?.sync);
  const folder = last.slice(0, last.lastIndexOf("/") + 1);
  const names = {
    files: namesIn(view, folder).filter((name) => !name.startsWith("exercises/")),
    exercises: exerciseNames(view),
    datasets: namesIn(view, "datasets/").flatMap((name) => /^([^/]+)\.sql$/.exec(name)?.[1] ?? []),
  };
  const retry = <Button onClick={load}>{t("common.retry")}</Button>;

  return (
    <>
      {!file && refused && <RefusedNotice refused={refused} action={retry} className="m-3" />}
      {file && !file.sync && <OtherFile path={path} revision={file.revision} />}
      {sync && (
        <div className={isEditing ? "h-full" : "invisible h-0 overflow-hidden"}>
          <EditorGuard text={sync.state.text}>
            <FileEditor
              path={last}
              value={sync.state.text}
              onChange={(text) => text !== sync.state.text && sync.edit(text)}
              problems={allProblems({ report, checked }).filter((problem) => problem.file === last)}
              names={names}
              label={nameOf(last)}
              readOnly={isOriginal || isRecord(last)}
              revealLine={place.file === last && !isOriginal ? place.line : undefined}
            />
          </EditorGuard>
        </div>
      )}
    </>
  );
}

function OtherFile({ path, revision }: { path: string; revision: number }) {
  const t = useTranslations("studio.file");
  const { session } = useStudio();
  const address = `${studioApi(session.courseId)}${fileRoute(path)}&raw=${revision}`;
  return (
    <div className="h-full space-y-4 overflow-y-auto p-5 text-sm">
      {IMAGE.test(path) ? (
        <>
          <img src={address} alt={nameOf(path)} className="max-h-80 max-w-full rounded-control border" />
          <CopyField label={t("imageTag")} text={`![${t("imageText")}](${inLink(nameOf(path))})`} />
        </>
      ) : (
        <p className="text-muted">{t("notText", { megabytes: MAX_TEXT_MB })}</p>
      )}
      <ButtonLink href={address} download>
        {t("download")}
      </ButtonLink>
    </div>
  );
}
