import { useTranslations } from "next-intl";
import { allProblems } from "../draft/draft-session";
import { useStudio } from "../draft/use-studio";
import { RefusedNotice } from "../refusal-words";

/** Those of the whole course, with the open file's first. Each leads to its line. */
export function Problems({ shown }: { shown: string | undefined }) {
  const t = useTranslations("studio");
  const { session, draft, report, checked, reportTrouble, trouble } = useStudio();
  if (reportTrouble && !trouble) return <RefusedNotice refused={reportTrouble} className="m-2" />;
  const problems = allProblems({ report, checked }).sort((a, b) => Number(b.file === shown) - Number(a.file === shown));
  if (problems.length === 0) return null;
  return (
    <details open className="max-h-[30%] shrink-0 overflow-y-auto border-t bg-sunken text-sm">
      <summary className="px-3 py-1.5 font-medium text-danger -outline-offset-2">
        {t("problems", { count: problems.length })}
      </summary>
      <ul lang="en">
        {problems.map(({ file, line, message }, index) => (
          <li key={index}>
            <button
              type="button"
              onClick={() => session.goToFile(file, line)}
              className="wrap-anywhere w-full px-3 py-1.5 text-left text-ink -outline-offset-2 hover:bg-hover"
            >
              <span className="mr-2 font-mono text-muted text-xs">
                {file.replace(`courses/${draft.slug}/`, "")}:{line}
              </span>{" "}
              {message}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
