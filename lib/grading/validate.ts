import { isLanguage, type Language } from "@/lib/i18n/languages";
import { type ExerciseBundle, type ExerciseProblem, problemIn } from "./bundle";
import { graderOf } from "./kinds/graders";

type Path = (string | number)[];

/** What is wrong with an exercise that its schema cannot see, and that takes no lab to find. */
export function validateExercise(bundle: ExerciseBundle, languages: readonly Language[] = []): ExerciseProblem[] {
  return [...graderOf(bundle).validate(bundle), ...untranslated(bundle.definition, [], languages)];
}

/** Keys whose values are the simulator's data, in which `en` may mean anything. */
const NOT_TEXT = new Set<unknown>(["setup", "do", "conf", "body", "harmless"]);

function untranslated(value: unknown, path: Path, languages: readonly Language[]): ExerciseProblem[] {
  if (typeof value !== "object" || value === null || NOT_TEXT.has(path.at(-1))) return [];
  if (Object.keys(value).some(isLanguage)) {
    return languages
      .filter((language) => !(language in value))
      .map((language) => problemIn(path, `This text lacks \`${language}\`.`));
  }
  return Object.entries(value).flatMap(([key, item]) =>
    untranslated(item, [...path, Array.isArray(value) ? Number(key) : key], languages),
  );
}
