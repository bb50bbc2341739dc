import { useTranslations } from "next-intl";
import { type ComponentProps, useEffect, useState } from "react";
import { FileSource, OWN_FILES } from "@/components/exercise/kinds/project/file-line";
import { fetchExercise, type ViewedExercise } from "@/components/exercise/work/fetch-exercise";
import { LoadFailure } from "@/components/ui/load-failure";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { callApi } from "@/lib/api/call-api";
import type { Subject, SubjectCode } from "@/lib/classes/feedback/conversation";
import type { Place } from "@/lib/classes/feedback/place";
import { plainVerdict } from "@/lib/grading/verdict";
import { enterCourse } from "@/lib/lab/browser-lab";
import { classApi } from "../addresses";
import { conversationApi } from "./addresses";
import { CodeLines } from "./code-lines";

interface Loaded extends SubjectCode {
  /** Null while the exercise cannot be opened, which need not hide the code. */
  exercise: ViewedExercise | null;
}

interface Props extends Omit<ComponentProps<typeof CodeLines>, "code" | "language"> {
  place: Place;
  about: Subject;
  /** The staff are offered a lab for a draft, which nothing has run yet. */
  isStaff: boolean;
  onLoaded: (isLoaded: true) => void;
  /** Absent if nothing can be added. */
  onWrite: (() => void) | undefined;
}

/** With no failure to go to, a lab plays the first scenario, as it does for a pass. */
const unjudged = plainVerdict(true, []);

/** The attempt or the draft that is being talked about. */
export function SubjectPane({ place, about, isStaff, onLoaded, onWrite, ...lines }: Props) {
  const t = useTranslations("comments");
  const [loaded, setLoaded] = useState<Loaded | "failed" | "gone">();
  const path = `${conversationApi(place)}/code?kind=${about.kind}&subjectId=${about.id}`;
  const { exerciseId } = place;

  useEffect(() => {
    if (loaded) return onLoaded(true);
    void Promise.all([callApi<SubjectCode>("GET", path), fetchExercise(exerciseId)]).then(([found, exercise]) => {
      if (found.ok) setLoaded({ ...found.data, exercise: exercise.ok ? exercise.data : null });
      else setLoaded(found.error === "not-found" ? "gone" : "failed");
    });
  }, [loaded, path, exerciseId, onLoaded]);

  if (loaded === "failed") return <LoadFailure onRetry={() => setLoaded(undefined)} />;
  if (loaded === "gone") return <Notice>{t("code.gone")}</Notice>;
  if (!loaded) return <Loading>{t("loading")}</Loading>;

  const { code, number, exercise } = loaded;
  const stored = exercise?.view.stored;
  // A draft's files stay the student's own, so the staff see only their names.
  const sentFiles = number === null ? null : `${classApi(place.classId)}/files`;
  const title = number === null ? t("draft") : t("attempt", { number });
  return (
    <section aria-label={title} className="space-y-2">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p className="font-medium text-ink text-sm">{title}</p>
        {isStaff && number === null && exercise?.view.Replay && (
          <div className="contents" onClickCapture={() => enterCourse(exercise.courseSlug)}>
            <exercise.view.Replay plan={exercise.plan} code={code} verdict={unjudged} />
          </div>
        )}
      </div>
      {exercise && stored && "Summary" in stored ? (
        <FileSource value={isStaff ? sentFiles : OWN_FILES}>
          <stored.Summary plan={exercise.plan} code={code} label={t("code.answers")} />
        </FileSource>
      ) : (
        <>
          <CodeLines code={code} language={stored && "language" in stored ? stored.language : undefined} {...lines} />
          {onWrite && (
            <p className="text-muted text-xs">
              {t.rich("code.hint", {
                whole: (words) => (
                  <button type="button" className="link" onClick={onWrite}>
                    {words}
                  </button>
                ),
              })}
            </p>
          )}
        </>
      )}
    </section>
  );
}
