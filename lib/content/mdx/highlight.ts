import type { Element } from "hast";
import { bundledLanguages, createCssVariablesTheme, createHighlighter, type Highlighter } from "shiki";

/** Its colours are variables that the style sheet sets for light and dark. */
const theme = createCssVariablesTheme();
const grammars = new Map(Object.entries(bundledLanguages));

let highlighter: Promise<Highlighter> | undefined;

/** A `<pre>`. Code in a language that has no grammar stays plain. */
export async function highlight(code: string, language: string, title?: string): Promise<Element> {
  highlighter ??= createHighlighter({ themes: [theme], langs: [] });
  const shiki = await highlighter;
  const name = language.toLowerCase();
  const grammar = grammars.get(name);
  if (grammar && !shiki.getLoadedLanguages().includes(name)) await shiki.loadLanguage(grammar);
  const [pre] = shiki.codeToHast(code.trimEnd(), { lang: grammar ? name : "text", theme }).children;
  if (pre?.type !== "element") throw new Error("The highlighter returned no element.");
  return { ...pre, properties: { ...pre.properties, dataLanguage: name || undefined, dataTitle: title } };
}
