import { CompletionContext, type CompletionSource } from "@codemirror/autocomplete";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { airflowCompletions } from "@/components/dag/airflow-completions";
import { pythonSupport } from "@/components/editor/python-support";

/** The names that Ctrl+Space would list at the end of the code, of those that start with what they would replace. */
async function offered(doc: string) {
  const state = EditorState.create({ doc, extensions: pythonSupport(() => airflowCompletions) });
  const sources = state.languageDataAt<CompletionSource>("autocomplete", doc.length);
  const results = await Promise.all(sources.map((source) => source(new CompletionContext(state, doc.length, true))));
  return results.flatMap(
    (found) =>
      found?.options.map(({ label }) => label).filter((label) => label.startsWith(doc.slice(found.from))) ?? [],
  );
}

test("a name that the file imports is listed once, beside the file's own", async () => {
  const code = "from airflow.providers.postgres.hooks.postgres import PostgresHook\nPostbox = 1\nPost";
  expect(await offered(code)).toEqual(["PostgresHook", "Postbox"]);
});

test("a method is completed after its object, and a module across its dots", async () => {
  expect(await offered("ti.xcom_pu")).toEqual(["xcom_push", "xcom_pull"]);
  expect(await offered("from airflow.exc")).toContain("airflow.exceptions");
});

test("Python's own names are listed too", async () => {
  expect(await offered("enumer")).toEqual(["enumerate"]);
});
