import { useTranslations } from "next-intl";
import { useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import type { ApiResult } from "@/lib/api/call-api";
import { nameOf } from "../draft/paths";
import { useStudio } from "../draft/use-studio";
import { StudioForm } from "../studio-form";
import { AddExerciseForm, AddFileForm, AddLessonForm, type OnDone } from "./add-forms";
import { AddDatasetForm } from "./dataset-form";
import { UploadForm } from "./upload-form";
import type { Wish } from "./wishes";

export function WishDialog({ wish, onDone }: { wish: Wish | undefined; onDone: OnDone }) {
  const t = useTranslations("studio.wishes");
  return (
    <Dialog open={wish !== undefined} onClose={() => onDone()} title={wish && t(wish.to)}>
      {wish && <WishForm wish={wish} onDone={onDone} />}
    </Dialog>
  );
}

function WishForm({ wish, onDone }: { wish: Wish; onDone: OnDone }) {
  const t = useTranslations("studio");
  const { session, draft, place } = useStudio();
  // What is confirmed is what was there when the question was put, and not what another author has added since.
  const [seen, setSeen] = useState(draft);

  const confirm = (question: string, send: () => Promise<ApiResult<unknown>>) => (
    <StudioForm
      variant="danger"
      submit={t(`wishes.${wish.to}`)}
      send={async () => {
        const answer = await send();
        if (answer.ok) onDone();
        else setSeen(session.view.draft);
        return answer;
      }}
    >
      <p className="wrap-anywhere text-sm">{question}</p>
    </StudioForm>
  );

  switch (wish.to) {
    case "addLesson":
      return <AddLessonForm onDone={onDone} />;
    case "addExercise":
      return <AddExerciseForm onDone={onDone} />;
    case "addDataset":
      return <AddDatasetForm onDone={onDone} />;
    case "addFile":
      return <AddFileForm folder={wish.folder} onDone={onDone} />;
    case "upload":
      return <UploadForm folder={wish.folder} onDone={onDone} />;
    case "discard":
      return confirm(t("confirm.discard", { count: seen.changes.length }), () =>
        session.change("DELETE", "", { key: seen.key }),
      );
    case "removeLesson":
      return confirm(t("confirm.removeLesson", { name: wish.lesson }), () =>
        session.act({ do: "remove-lesson", lesson: wish.lesson }),
      );
    case "removeExercise":
      return confirm(t("confirm.removeExercise", { name: wish.name }), () =>
        session.act({ do: "remove-exercise", lesson: place.lesson ?? "", name: wish.name }),
      );
    case "removeFile":
    case "revertFile": {
      const { path, to } = wish;
      const input = { path, revision: seen.files[path] ?? 0 };
      return confirm(t(`confirm.${to}`, { name: nameOf(path) }), () =>
        session.change(to === "removeFile" ? "DELETE" : "POST", "/file", input),
      );
    }
  }
}
