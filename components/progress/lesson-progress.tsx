import { clsx } from "clsx";
import { CircleCheck } from "lucide-react";
import { getMessages, getTranslations } from "next-intl/server";
import { ApiForm } from "@/components/account/api-form";
import { SignInLinks } from "@/components/account/sign-in-links";
import { cardClass } from "@/components/ui/card";
import { canRead } from "@/lib/access/can-read";
import type { Lesson } from "@/lib/content/model";
import { maxNoteLength } from "@/lib/progress/note";
import { readNote } from "@/lib/progress/notes";
import { currentProgress } from "@/lib/server/current-progress";
import { currentViewer } from "@/lib/server/current-viewer";
import { site } from "@/lib/server/site";
import { NoteEditor } from "./note-editor";
import { VisitRecorder } from "./visit-recorder";

/** The end of a lesson: the mark that it is done and the private note or, signed out, what signing in adds. */
export async function LessonProgress({ lesson, className }: { lesson: Lesson; className?: string }) {
  const [viewer, t, { account }] = await Promise.all([currentViewer(), getTranslations("account"), getMessages()]);
  const frame = { "aria-label": t("progress.section"), className: clsx(cardClass, "space-y-4 p-5 sm:p-6", className) };
  if (!viewer) {
    return (
      <section {...frame}>
        <div>
          <p className="font-semibold text-ink">{t("progress.inviteTitle")}</p>
          <p className="mt-1 text-muted text-sm">{t("progress.invite")}</p>
        </div>
        <SignInLinks />
      </section>
    );
  }

  const [progress, note] = await Promise.all([currentProgress(), readNote(site().db, viewer.id, lesson.id)]);
  const done = progress?.done.has(lesson.id) ?? false;
  const api = `/api/lessons/${encodeURIComponent(lesson.id)}`;
  const { offline, unavailable, forbidden, "signed-out": signedOut } = account.errors;
  return (
    <section {...frame}>
      {(done || canRead(viewer, { id: lesson.courseId }, lesson)) && (
        <ApiForm
          method="PUT"
          path={`${api}/done`}
          values={{ done: !done, userId: viewer.id }}
          errors={{ offline, unavailable, forbidden, "signed-out": signedOut }}
          layout="row"
          variant={done ? "secondary" : "primary"}
          submit={t(done ? "progress.markUndone" : "progress.markDone")}
          className="border-b pb-4"
        >
          <p role="status" className="flex flex-1 basis-48 items-center gap-2 self-center font-medium text-ink">
            {done && <CircleCheck className="text-success" />}
            {t(done ? "progress.isDone" : "progress.notDone")}
          </p>
        </ApiForm>
      )}
      <NoteEditor
        key={`${viewer.id} ${lesson.id}`}
        path={`${api}/note`}
        userId={viewer.id}
        note={note}
        words={{ ...account.note, tooLong: t("note.tooLong", { max: maxNoteLength }) }}
      />
      {progress?.visited[0] !== lesson.id && <VisitRecorder path={`${api}/visit`} />}
    </section>
  );
}
