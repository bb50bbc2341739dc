import { authoring } from "@/lib/grading/kinds/authoring";
import type { ExerciseKind } from "@/lib/grading/kinds/schema";
import { inLanguage, type Language } from "@/lib/i18n/languages";
import { type Draft, permanentId, samples, textFiles, yamlFile } from "./draft";
import { schemaComment } from "./json-schemas";

export const exerciseKinds: string[] = Object.keys(authoring);

export function isExerciseKind(kind: string): kind is ExerciseKind {
  return Object.hasOwn(authoring, kind);
}

export function exerciseDraft(name: string, title: string, languages: Language[], kind: ExerciseKind): Draft {
  const { task, fields, files } = authoring[kind].scaffold((key) => samples(key, languages));
  const definition = yamlFile(schemaComment("exercise", 5), { id: permanentId(name), kind, ...fields });
  return {
    "exercise.yaml": definition,
    ...textFiles(languages, title, (language) => `${inLanguage(task, language)}\n`),
    ...files,
  };
}
