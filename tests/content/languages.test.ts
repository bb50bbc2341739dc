import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatFigure } from "@/lib/content/figures/format-figure";
import { newCourse, newExercise } from "@/lib/content/scaffold/scaffold";
import { excerptOf } from "@/lib/content/search/excerpt";
import { stemIn, termsOf } from "@/lib/content/search/terms";
import { openContent } from "@/lib/content/store";
import { say } from "@/lib/grading/story/say";
import { inWords } from "@/lib/i18n/in-words";
import { isLanguage, languageNamed, ownName, writtenIn } from "@/lib/i18n/language-tags";
import { inLanguage, languageOfLocale, messageLocale } from "@/lib/i18n/languages";
import { preferredLocale } from "@/lib/i18n/preferred-locale";
import { scratchFolder } from "../scratch";
import { render } from "./temp-content";

/** A course of one lesson, whose text in each language is given. */
function courseIn(texts) {
  const root = scratchFolder();
  const course = newCourse({ root, name: "c" }, Object.keys(texts));
  const path = (file) => join(course, file);
  for (const [language, text] of Object.entries(texts))
    writeFileSync(path(`welcome/${language}.mdx`), `---\ntitle: T ${language}\n---\n\n${text}\n`);
  const edit = (file, from, to) => writeFileSync(path(file), readFileSync(path(file), "utf8").replace(from, to));
  return { root, edit, open: async () => (await openContent({ folder: root })).current };
}

describe("a language's tag", () => {
  it.each([
    [" DE ", "de"],
    ["pt_br", "pt-BR"],
    ["zh-hans", "zh-Hans"],
    ["deu", "de"],
    ["fil", "fil"],
    ["kz", undefined],
    ["German", undefined],
    ["has", undefined],
    ["key", undefined],
    ["and", undefined],
    ["api", undefined],
    ["und", undefined],
    ["../en", undefined],
  ])("typed as %j is %j", (typed, tag) => expect(languageNamed(typed)).toBe(tag));

  it("once tidied is a language, and comes back from its messages' locale", () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[a-zA-Z]{2}([-_][a-zA-Z0-9]{2,4})?$/), (typed) => {
        const tag = languageNamed(typed);
        fc.pre(tag !== undefined);
        expect(isLanguage(tag)).toBe(true);
        expect(languageOfLocale(messageLocale(tag))).toBe(tag);
        expect(["en", "ru"]).toContain(new Intl.Locale(messageLocale(tag)).language);
      }),
    );
  });

  it("has its own name and direction", () => {
    expect(["en", "ru", "de", "kk"].map(ownName)).toEqual(["English", "Русский", "Deutsch", "Қазақ тілі"]);
    expect(["kk", "he", "ar"].map((language) => writtenIn(language).dir)).toEqual(["ltr", "rtl", "rtl"]);
  });

  it("is chosen for a browser only if the site has it", () => {
    const acceptLanguage = "pt-PT, ru;q=0.5";
    expect(preferredLocale({ acceptLanguage, account: "de" })).toBe("ru");
    expect(preferredLocale({ acceptLanguage }, ["en", "ru", "pt-BR"])).toBe("pt-BR");
  });
});

describe("a course in languages that the interface lacks", () => {
  it("is shown in the reader's language, or else in English, or else in the original", async () => {
    const course = courseIn({ kk: "Сәлем. [a](../welcome/kk.mdx) [b](/de/playground)", de: "Hallo." });
    course.edit("course.yaml", /title:\n.*\n.*\n/, "title: { de: Kurs, kk: Курс }\n");
    const { courses, languages, lessonText } = await course.open();
    const [{ title, lessons }] = courses;
    expect(languages).toEqual(["en", "ru", "kk", "de"]);
    for (const [wanted, shown, named] of [
      ["de", "de", "Kurs"],
      ["kk", "kk", "Курс"],
      ["en", "kk", "Курс"],
    ]) {
      expect((await lessonText(lessons[0], wanted, true)).language).toBe(shown);
      expect([inLanguage(title, wanted), inLanguage(lessons[0].title, wanted)]).toEqual([named, `T ${shown}`]);
    }
    const { html } = render(await lessonText(lessons[0], "kk", true));
    expect(html).toMatch(/href="\/kk\/courses\/c\/welcome".*href="\/de\/playground"/);
    expect(inLanguage({ kk: "Курс", en: "Course" }, "de")).toBe("Course");
  });

  it("names a text that lacks a language, and a code that is none, and takes no field for Indonesian", async () => {
    const course = courseIn({ id: "Halo.", de: "Hallo." });
    newExercise({ root: course.root, name: "e" }, { kind: "sql-load" });
    await course.open();
    course.edit("welcome/exercises/e/exercise.yaml", / de: /, " fr: ");
    await expect(course.open()).rejects.toThrow("This text lacks `de`.");
    course.edit("welcome/exercises/e/exercise.yaml", / fr: /, " DE: ");
    await expect(course.open()).rejects.toThrow("Write this language as de.");
    course.edit("course.yaml", "- de", "- kz");
    await expect(course.open()).rejects.toThrow(/course.yaml:\d+: .*Use a language's code, such as/);
  });

  it.each([
    ["de", "Die Tabellen werden geprüft.", "Tabelle", "Tabellen"],
    ["de", "Ein Haus steht.", "Häuser", "Haus"],
    ["de", "Die Größe zählt.", "GROSSE", "Größe"],
    ["fr", "Les données arrivent.", "donnee", "données"],
    ["es", "Cargamos la tabla.", "cargar", "Cargamos"],
    ["kk", "Қателерді түзетеміз.", "ҚАТЕ", "Қателерді"],
    ["kk", "Мұнда sensor бар.", "sensors", "sensor"],
    ["tr", "İşlem INSERT yapar.", "işlemler", "İşlem"],
    ["hi", "यह तालिका है।", "तालिका", "तालिका"],
    ["zh", "我们把数据写入表中。", "数据", "数据"],
    ["ja", "毎日テーブルを更新します。", "テーブル", "テーブル"],
  ])("is searched as %s: %s by %s", async (language, text, query, word) => {
    const content = await courseIn({ [language]: text }).open();
    for (const wanted of [language, "en"]) {
      const [hit] = await content.search(query, wanted, () => true);
      expect(hit.language).toBe(language);
      expect(hit.excerpt).toContainEqual({ text: word, match: true });
    }
  });

  it("has a stemmer that takes any word, and excerpts that lose no text", async () => {
    const languages = "ar bg da el fi ga hy hu id it lt nb ne nl pt-BR ro sr sv ta uk kk".split(" ");
    const stems = await Promise.all(languages.map(stemIn));
    fc.assert(
      fc.property(fc.constantFrom(...stems), fc.string({ unit: "grapheme", maxLength: 12 }), (stem, text) => {
        const pieces = excerptOf(text, termsOf("a", stem), stem);
        if (!pieces[0]?.text.startsWith("…")) expect(pieces.map((piece) => piece.text).join("")).toBe(text);
      }),
    );
  });

  it("has its own numbers, within an interface whose plurals stay English", () => {
    const figures = ["de", "kk", "de-CH", "ar-EG"].map((language) => formatFigure("70695.5", language, false));
    expect(figures).toEqual(["70.695,5", "70\u00a0695,5", expect.stringMatching(/^70['’]695\.5$/), "70,695.5"]);
    const found = (count) => inWords({ key: "search.found", values: { count } }, "uk");
    expect(found(21)).toBe(inWords({ key: "search.found", values: { count: 21 } }, "en"));
  });

  it("has its words in the feedback of each of its languages", () => {
    const told = say("script.notText", { label: { ru: "Файл", kk: "Құжат" } });
    expect(inLanguage(told, "kk")).toBe(inLanguage(told, "en").replace("Файл", "Құжат"));
    expect(inLanguage(told, "kk")).toContain("Құжат");
  });
});
