import { cpSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { announceReload } from "@/lib/content/announce-reload";
import type { Content } from "@/lib/content/content";
import { followReloads } from "@/lib/content/follow-reloads";
import { watchContent } from "@/lib/content/preview/watch";
import { openContent } from "@/lib/content/store";
import { poll } from "@/lib/server/poll";
import { fixture, render, tempContent } from "./temp-content";

const textOf = (content: Content, id: string, language = "en", unlocked = true) =>
  content.lessonText(content.lessonById(`fixture-${id}`), language, unlocked);
const htmlOf = async (...args: Parameters<typeof textOf>) => render(await textOf(...args)).html;

let content: Content;
beforeAll(async () => {
  content = (await openContent({ folder: fixture })).current;
});

describe("a lesson", () => {
  it("shows figures, tables, callouts, highlighted files and links in the reader's language", async () => {
    const { html, labs } = render(await textOf(content, "loads"));
    expect(html).toContain(
      'gives <span class="figure">70,695</span>, and the second <span class="figure">141,390</span>',
    );
    expect(html).toMatch(/<div class="table-scroll" tabindex="0"><table>/);
    expect(html).toMatch(/<aside class="warning" title="Mind the template">.*<code>\{\{ ds \}\}<\/code>/);
    expect(html).toMatch(/<pre class="shiki[^>]*data-title="reload.sql"><code>.*--shiki-token-keyword\)">BEGIN/);
    expect(html).toContain('href="/en/courses/pipelines/retries#a-retry"');
    expect(html).toMatch(/<img src="\/api\/content\/files\/fixture-loads\/flow.svg[^>]* width="320" height="80"/);
    expect(html).not.toContain("A comment");
    expect(labs).toMatchObject([
      { name: "Sandbox", dataset: "shop", code: expect.stringContaining("INSERT INTO facts") },
      { name: "Exercise", id: "fixture-reload" },
    ]);
    expect(await htmlOf(content, "loads", "ru")).toContain("141\u00a0390");
  });

  it("has the same heading ids in both languages", async () => {
    expect((await textOf(content, "loads", "ru")).outline).toEqual([
      { id: "run-it-twice", depth: 2, text: "Запустите дважды" },
      { id: "the-fix", depth: 2, text: "Исправление" },
      { id: "try-it-yourself", depth: 3, text: "Попробуйте сами" },
    ]);
  });

  it("of a one-language course is shown in that language, with links in the reader's", async () => {
    expect((await textOf(content, "intro", "en")).language).toBe("ru");
    expect(await htmlOf(content, "intro", "en")).toContain('href="/en/courses/pipelines/loads"');
  });
});

describe("a reader without access", () => {
  it.each(["en", "ru"])("gets nothing from behind the paywall in %s", async (language) => {
    for (const id of ["retries", "sealed"]) {
      const locked = await textOf(content, id, language, false);
      expect(locked.locked).toBe(true);
      expect(JSON.stringify([locked, content.courses])).not.toMatch(/LOCKEDMARKER|987.?654|secret/i);
      expect(JSON.stringify(await textOf(content, id, language, true))).toContain("LOCKEDMARKER");
    }
    expect(await content.search("lockedmarker", language, () => false)).toEqual([]);
    expect(await content.search("lockedmarker", language, () => true)).toHaveLength(2);
  });

  it("gets the preview's labs, images and exercises, and no others", async () => {
    const lesson = content.lessonById("fixture-retries");
    const { labs } = render(await textOf(content, "retries", "en", false));
    expect(labs).toMatchObject([
      { name: "DagLab", fileName: "nightly.py", setup: { faults: [{ task: "load" }] } },
      { id: "fixture-predict" },
    ]);
    expect(lesson.exercises.map(({ name, free }) => [name, free])).toEqual([
      ["predict", true],
      ["totals", false],
    ]);
    expect((await content.file(lesson, "open.svg", false)).type).toBe("image/svg+xml");
    expect(await content.file(lesson, "secret.svg", false)).toBeUndefined();
    expect(await content.file(lesson, "secret.svg", true)).toBeDefined();
    for (const name of ["en.mdx", "exercises/totals/solution.sql", "../loads/flow.svg"]) {
      expect(await content.file(lesson, name, true)).toBeUndefined();
    }
  });

  it("gets no locked footnote or link definition, and no id from a locked heading of the original", async () => {
    const { root, write } = tempContent();
    const tail =
      "\n\n<Paywall />\n\n## Hidden\n\n[b][two]\n\n[^n]: Hidden note\n\n[one]: https://a.example\n[two]: https://hidden.example\n";
    write("sealed/en.mdx", `---\ntitle: T\n---\nOpen[^n] [a][one]${tail}`);
    write("sealed/ru.mdx", `---\ntitle: T\n---\n## Лишний\n\nOpen[^n] [a][one]${tail}`);
    const { current } = await openContent({ folder: root });
    expect(JSON.stringify(await textOf(current, "sealed", "ru", false))).not.toMatch(/hidden/i);
    expect(await htmlOf(current, "sealed", "ru", false)).toContain('<a href="https://a.example">a</a>');
    expect(await htmlOf(current, "sealed", "ru", true)).toContain("Hidden note");
  });
});

describe("search", () => {
  it.each([
    ["en", "APPENDING", "/courses/pipelines/loads", "appends"],
    ["en", "idempote", "/courses/pipelines/loads", "idempotent"],
    ["en", "idempotant", "/courses/pipelines/loads", "idempotent"],
    ["en", "total stays", "/courses/pipelines/loads#the-fix", "total"],
    ["ru", "идемпотентность", "/courses/pipelines/loads", "идемпотентности"],
    [
      "ru",
      " елочная  ",
      "/courses/solo/intro#%D0%B7%D0%B0%D1%87%D0%B5%D0%BC-%D1%8D%D1%82%D0%BE-%D0%BD%D1%83%D0%B6%D0%BD%D0%BE",
      "Ёлочные",
    ],
  ])("in %s finds %j", async (language, query, path, word) => {
    const hit = (await content.search(query, language, () => false)).find((each) => each.path === path);
    expect(hit.excerpt).toContainEqual({ text: word, match: true });
  });

  it("finds nothing for punctuation, or in the other language's text", async () => {
    expect(await content.search("(*", "en", () => true)).toEqual([]);
    expect(await content.search("выручку", "en", () => true)).toEqual([]);
  });
});

describe("loading", () => {
  it("gives the same for CRLF and a BOM in every file, under a path with Cyrillic and spaces", async () => {
    const { root } = tempContent("Мои курсы 2026");
    for (const name of readdirSync(root, { recursive: true, encoding: "utf8" })) {
      const file = join(root, name);
      if (!statSync(file).isFile() || name.endsWith(".svg")) continue;
      writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
    }
    const { current } = await openContent({ folder: root });
    expect([current.courses, current.datasets]).toEqual([content.courses, content.datasets]);
    expect(current.exercise("fixture-reload")).toEqual(content.exercise("fixture-reload"));
    for (const id of ["loads", "retries"])
      expect(await textOf(current, id, "ru")).toEqual(await textOf(content, id, "ru"));
  });

  it("refuses broken content with every problem, on the editor's lines, whatever the cache holds", async () => {
    const { root, parent, edit } = tempContent();
    const options = { folder: root, cacheDir: join(parent, "cache") };
    await openContent(options);
    expect((await openContent(options)).current.courses).toEqual(content.courses);
    edit("loads/en.mdx", "A load that", "A {{ ds }} that");
    edit("retries/lesson.yaml", "minutes", "minuets");
    renameSync(join(root, "datasets/shop.sql"), join(root, "datasets/shops.sql"));
    const { message } = await openContent(options).catch((error) => error);
    expect(message).toContain("loads/en.mdx:6: MDX reads {{ ds }} as JavaScript");
    expect(message).toContain('retries/lesson.yaml:3: Unknown field "minuets". Did you mean "minutes"?');
    expect(message).toContain('loads/ru.mdx:12: There is no dataset "shop". Did you mean "shops"?');
  });

  it.each([
    ["sealed/lesson.yaml", "", 'sealed/lesson.yaml:1: The field "id" is missing'],
    ["sealed/lesson.yaml", "id: a\n\tlevel: x\n", "Indent with spaces"],
    [
      "sealed/lesson.yaml",
      "id: a\nminutes: 1\nlevel: advansed\n",
      'yaml:3: "level" cannot be "advansed". Did you mean "advanced"?',
    ],
    ["sealed/en.mdx", "---\nsummary: S\ntitle: Airflow: a tour\n---\n", "en.mdx:3: This is not valid YAML"],
    ["sealed/lesson.yaml", "id:\u00a0a\nminutes: 1\n", "non-breaking space"],
    ["sealed/lesson.yaml", "id:\n", 'The field "id" has no value'],
    ["sealed/lesson.yaml", "id: a\nfree: yes\n", 'yaml:2: "free" must be true or false.'],
    ["sealed/lesson.yaml", "- id: a\n", "This file must be a set of fields (id, level, minutes, free)."],
    ["sealed/lesson.yaml", "---\nid: a\n---\n", 'yaml:3: This "---" starts a second YAML document'],
    ["retries/nightly.yaml", "variables:\n  day: {{ ds }}\n", "nightly.yaml:2: YAML reads {{ … }} as two nested maps"],
    ["sealed/en.mdx", "# No front matter\n", "en.mdx:1: The title is missing"],
    [
      "datasets/shop-orders.csv",
      Buffer.from([0xca, 0xe0, 0xe7]),
      "shop-orders.csv:1: Cannot read this file: it is not UTF-8",
    ],
    [
      "datasets/shop.sql",
      "SELECT 1;\n\\copy t FROM 'shop-order.csv'\n",
      'shop.sql:2: The file "shop-order.csv" does not exist',
    ],
    [
      "retries/nightly.yaml",
      "record:\n  - type: trigger\n    logicaldate: 2026-06-01\n",
      'nightly.yaml:3: Unknown field "logicaldate". Did you mean "logicalDate"?',
    ],
    [
      "retries/nightly.yaml",
      "record:\n  - type: triger\n",
      'nightly.yaml:2: "record[0].type" cannot be "triger". Did you mean "trigger"?',
    ],
    ["retries/outcomes.json", "{}", 'retries/en.mdx:12: <Figure>: "nightly.py" has no recorded outcome'],
  ])("names the fault when %s holds %j", async (file, text, fault) => {
    const { root, write } = tempContent();
    write(file, text);
    await expect(openContent({ folder: root })).rejects.toThrow(fault);
  });

  it("takes a heading after a non-breaking space, and gives decomposed letters the id that a link has", async () => {
    const { root, write } = tempContent();
    write("sealed/en.mdx", `---\ntitle: T\n---\n\n##\u00a0${"Свой café".normalize("NFD")}\n`);
    const { current } = await openContent({ folder: root });
    const { outline } = await current.lessonText(current.lessonById("fixture-sealed"), "en", true);
    expect(outline).toMatchObject([{ id: "свой-café" }]);
  });

  it("finds a dataset's files after a semicolon, and not in a comment or among a COPY's rows", async () => {
    const { root, write } = tempContent();
    const sql =
      "/*\n\\copy t FROM 'old.csv'\n*/ COPY t FROM STDIN;\ncopy it from 'here'\n\\.\nSELECT 1; COPY t FROM 'a.csv';";
    write("datasets/extra.sql", sql);
    write("datasets/a.csv", "1\n");
    const { current } = await openContent({ folder: root });
    expect(current.datasets).toContainEqual({ name: "extra", sql, files: { "a.csv": "1\n" } });
  });

  it("keeps a lesson's id when its folder is renamed and moved to another course", async () => {
    const { root, path, edit } = tempContent();
    const store = await openContent({ folder: root });
    renameSync(path("sealed"), path("courses/solo/Новый урок"));
    edit("course.yaml", "      - sealed\n", "");
    edit("courses/solo/course.yaml", "[intro]", "[intro, Новый урок]");
    expect(await store.reload()).toEqual([]);
    expect(store.current.lesson("solo", encodeURIComponent("Новый урок")).id).toBe("fixture-sealed");
  });
});

describe("a reload", () => {
  it("reads the datasets again only if one of their files has changed", async () => {
    const { root, path, edit, write } = tempContent();
    const store = await openContent({ folder: root });
    const before = store.current;
    edit("sealed/lesson.yaml", "minutes: ", "minutes: 1");
    await store.reload([path("sealed/lesson.yaml")]);
    expect(store.current.version).not.toBe(before.version);
    expect(store.current.datasets).toBe(before.datasets);
    write("datasets/extra.sql", "SELECT 1");
    await store.reload([path("datasets/extra.sql")]);
    expect(store.current.labKey).not.toBe(before.labKey);
  });

  it("that fails leaves the old content, even lessons that nobody had opened", async () => {
    const { root, path, edit, write, lines } = tempContent();
    const store = await openContent({ folder: root });
    edit("loads/en.mdx", "A load that", "A new load that");
    cpSync(path("sealed"), path("copy"), { recursive: true });
    edit("course.yaml", "- sealed", "- sealed\n      - copy");
    expect(lines(await store.reload())).toEqual([
      expect.stringContaining('copy/lesson.yaml:1: Duplicate lesson id "fixture-sealed"'),
      expect.stringContaining('sealed/lesson.yaml:1: Duplicate lesson id "fixture-sealed"'),
    ]);
    expect(await htmlOf(store.current, "loads")).toContain("A load that");

    write("copy/lesson.yaml", "id: copy\nlevel: ' Beginner'\nminutes: 1\n");
    expect(await store.reload()).toEqual([]);
    expect(await htmlOf(store.current, "loads")).toContain("A new load that");
  });

  it("on one instance is followed by the others", async () => {
    const { root, edit } = tempContent();
    const [pressed, other] = [await openContent({ folder: root }), await openContent({ folder: root })];
    let shared: string | undefined;
    const follow = followReloads(other);
    onTestFinished(poll(() => follow(shared), 10));
    edit("loads/en.mdx", "Loading a day twice", "New title");
    await pressed.reload();
    await announceReload(pressed, async (value) => {
      shared = value;
    });
    await vi.waitFor(() => expect(other.current.lessonById("fixture-loads").title.en).toBe("New title"), 10_000);
  });

  it("in a preview follows saves, renames and datasets, and keeps a broken lesson as it was", async () => {
    const { root, path, edit, write, lines } = tempContent();
    const store = await openContent({ folder: root, preview: true });
    onTestFinished(watchContent(root, (paths) => store.reload(paths)));
    const soon = (look: () => unknown) => vi.waitFor(look, 10_000);

    edit("loads/en.mdx", "A load that", "A <10s load that");
    edit("sealed/en.mdx", "title: Sealed", "title: Edited");
    await soon(() => expect(store.current.lessonById("fixture-sealed").title.en).toBe("Edited"));
    expect(lines(store.problems)).toEqual([expect.stringMatching(/^loads\/en.mdx:6: /)]);
    expect(await htmlOf(store.current, "loads")).toContain("A load that");

    renameSync(path("sealed"), path("renamed"));
    edit("course.yaml", "- sealed", "- renamed");
    await soon(() => expect(store.current.lessonById("fixture-sealed").slug).toBe("renamed"));
    write("renamed/.en.mdx.tmp", "---\ntitle: Saved by rename\n---\n");
    renameSync(path("renamed/.en.mdx.tmp"), path("renamed/en.mdx"));
    edit("datasets/shop-orders.csv", "Omsk", "Tomsk");
    await soon(() => expect(store.current.lessonById("fixture-sealed").title.en).toBe("Saved by rename"));
    await soon(() => expect(store.current.datasets[0].files["shop-orders.csv"]).toContain("Tomsk"));
  });
});
