import { useTranslations } from "next-intl";
import {
  EXTENSIONS,
  LONGEST_PATH,
  MOST_FILES,
  MOST_LARGE_MEGABYTES,
  MOST_MEGABYTES,
  type RefusedFile,
} from "./file-rules";

const MOST_NAMED = 20;

export function useRefusalText(): (reason: RefusedFile["reason"]) => string {
  const t = useTranslations("playground.refused");
  const kinds = EXTENSIONS.map((extension) => `.${extension}`).join(", ");
  return (reason) =>
    t(reason, {
      kinds,
      megabytes: MOST_MEGABYTES,
      large: MOST_LARGE_MEGABYTES,
      files: MOST_FILES,
      length: LONGEST_PATH,
    });
}

/** The files that were not taken, under each reason. */
export function Refusals({ refused }: { refused: readonly RefusedFile[] }) {
  const t = useTranslations("playground.refused");
  const textOf = useRefusalText();
  const reasons = [...new Set(refused.map(({ reason }) => reason))];
  return (
    <ul className="space-y-1">
      {reasons.map((reason) => {
        const paths = refused.flatMap((refusal) => (refusal.reason === reason ? refusal.path : []));
        return (
          <li key={reason}>
            <span className="font-mono text-xs">{paths.slice(0, MOST_NAMED).join(", ")}</span>
            {paths.length > MOST_NAMED && ` ${t("more", { count: paths.length - MOST_NAMED })}`} — {textOf(reason)}
          </li>
        );
      })}
    </ul>
  );
}
