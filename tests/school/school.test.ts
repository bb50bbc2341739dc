import { once } from "node:events";
import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import fc from "fast-check";
import { fromHtml } from "hast-util-from-html";
import sharp from "sharp";
import { visit } from "unist-util-visit";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { sendLetter } from "@/lib/accounts/account-mail";
import { themes } from "@/lib/api/theme";
import { openContent } from "@/lib/content/store";
import { interfaceLanguages } from "@/lib/i18n/languages";
import { messagesIn } from "@/lib/i18n/messages";
import { mailSettings } from "@/lib/mail/mail-settings";
import { createMailer } from "@/lib/mail/mailer";
import { accentIn, contrast, rgbOf, themeColours } from "@/lib/school/accent";
import { sitemapXml } from "@/lib/school/crawlers";
import { schoolEdits } from "@/lib/school/edits";
import { renderMarkdown } from "@/lib/school/markdown";
import { takePicture } from "@/lib/school/pictures";
import { School } from "@/lib/school/school";
import { SchoolStore } from "@/lib/school/store";
import { findPublicFile, publicFiles } from "@/lib/server/public-files";
import { outcome, twoInstances } from "../db/two-instances";
import { writeFiles } from "../publishing/made-course";
import { scratchFolder } from "../scratch";
import { startMailServer } from "../server/mail-server";

const { db, other } = await twoInstances();
const [here, there] = [new SchoolStore(db), new SchoolStore(other)];
const save = (store: SchoolStore, field: string, seen: string, value: string, more = {}) =>
  outcome(store.save(schoolEdits.parse({ ...more, [field]: { seen, value } })));
const svg = (inside: string) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${inside}</svg>`;
const disc = (fill: string) => svg(`<circle cx="5" cy="5" r="4" fill="${fill}"/>`);

const fixture = await openContent({ folder: "tests/content/fixtures/site" });
const ours = parse(readFileSync("content/courses/data-engineering/course.yaml", "utf8"));
const withOurCourse = { courseById: (id: string) => (id === ours.id ? ours : undefined) };

describe("saving", () => {
  test("of two admins who change one field at once, one is refused, and nothing of theirs is stored", async () => {
    const outcomes = await Promise.all([
      save(here, "name.en", "", "Here", { "home.en": { seen: "", value: "Here" } }),
      save(there, "name.en", "", "There", { "home.ru": { seen: "", value: "There" } }),
    ]);
    expect(outcomes.toSorted()).toEqual(["ok", "school-changed"]);
    const { values } = await here.refresh();
    expect(Object.values(values)).toEqual(Array(2).fill(values["name.en"]));
    expect((await there.refresh()).values).toEqual(values);
  });

  test("different fields do not clash, nor does a save that is sent again", async () => {
    const logo = btoa(disc("red"));
    for (const store of [here, there]) {
      expect([await save(store, "accent", "", " FA0"), await save(store, "logo", "", logo)]).toEqual(["ok", "ok"]);
    }
    expect(there.current.values.accent).toBe("#ffaa00");
    expect(await save(here, "logo", "", "")).toBe("school-changed");
    expect(await save(here, "logo", here.current.values.logo, "")).toBe("ok");
    expect(here.current.logo).toBeUndefined();
  });

  test("a text is the same however it was saved, and what is no setting is refused", () => {
    const read = (field: string, value: string) =>
      schoolEdits.safeParse({ [field]: { seen: "", value } }).data?.get(field)?.value;
    expect([read("terms.pt-BR", "\ufeffA\r\n\r\nB \r\n"), read("name.en", " A\r\nB ")]).toEqual(["A\n\nB", "A B"]);
    const refused = [read("name.en", "x".repeat(61)), read("accent", "red;}"), read("name.zz", "A"), read("x", "A")];
    expect(refused).toEqual(Array(4).fill(undefined));
  });
});

test("a named school has neither our name nor our slogan, in any language", () => {
  const school = new School({ "name.ru": "Гавань" }, []);
  for (const language of ["en", "ru", "de"])
    expect([school.name(language), school.tagline(language, withOurCourse)]).toEqual(["Гавань", ""]);
});

test("our slogan and home page go only with our course, and only until the school has words of its own", () => {
  const shown = (values, content) => {
    const school = new School(values, []);
    return [school.hero(content), school.tagline("en", content)];
  };
  expect(shown({}, withOurCourse)).toEqual(["product", messagesIn("en").school.tagline]);
  expect(shown({}, fixture.current)).toEqual(["none", ""]);
  expect(shown({ "home.en": "Welcome" }, withOurCourse)).toEqual(["own", ""]);
});

test.each(interfaceLanguages)("no message that a student may see in %s spells out our name", (language) => {
  const forStaff = ["admin", "author", "school", "studio"];
  const areas = Object.entries(messagesIn(language)).filter(([, texts]) => JSON.stringify(texts).includes("Run Twice"));
  expect(areas.map(([area]) => area).filter((area) => !forStaff.includes(area))).toEqual([]);
});

test("mail comes from the school, and its name stays text", async () => {
  const server = await startMailServer();
  onTestFinished(server.close);
  const mailer = createMailer(db, mailSettings(server.url, "https://school.test", undefined), () => "A, {b} <c@d.e>");
  await sendLetter(mailer, "reset", { to: "ada@school.test", locale: "en", path: "/en" });
  const sent = server.heads.join();
  expect(sent).toContain('From: "A, {b} <c@d.e>" <no-reply@school.test>');
  expect(sent).toContain("Subject: Reset your A, {b} <c@d.e> password");
});

test("any accent can be read on every background of both themes, and text can be read on it", () => {
  const pairs = [
    ...readFileSync("app/styles/tokens.css", "utf8").matchAll(/--color-([\w-]+): light-dark\((.*), (.*)\)/g),
  ];
  const part = fc.oneof(fc.nat(255), fc.constantFrom(0, 255)).map((value) => value.toString(16).padStart(2, "0"));
  for (const theme of themes) {
    const tokens = Object.fromEntries(pairs.map(([, name, light, dark]) => [name, theme === "light" ? light : dark]));
    expect(themeColours[theme]).toMatchObject({ surface: tokens.surface, onAccent: tokens["on-accent"] });
    const grounds = Object.keys(tokens).filter((name) => /^(page|surface|sunken|hover|on-accent)$|-soft$/.test(name));
    const texts = ["ink", "body", "muted", "success", "warning", "danger", "twice"];
    const together = [
      ...grounds.flatMap((ground) => ["accent", "accent-hover"].map((text) => [text, ground])),
      ...texts.map((text) => [text, "accent-soft"]),
    ];
    fc.assert(
      fc.property(part, part, part, (...parts) => {
        const all = { ...tokens, ...accentIn(theme, `#${parts.join("")}`) };
        expect(together.filter(([a, b]) => contrast(rgbOf(all[a]), rgbOf(all[b])) < 4.5)).toEqual([]);
      }),
      { numRuns: 1000 },
    );
  }
  expect(accentIn("light", "#0b5c46").accent).toBe("#0b5c46");
});

describe("a text", () => {
  test("is Markdown that keeps its line breaks, and shows HTML as text", () => {
    const { html, opening } = renderMarkdown("# Terms\n\n\tWrite to hi@school.test\nor [ring](tel:+1). <b>x</b>");
    expect(html).toBe(
      '<h2>Terms</h2>\n<p>Write to <a href="mailto:hi@school.test">hi@school.test</a><br>\nor <a href="tel:+1">ring</a>. &#x3C;b>x&#x3C;/b></p>',
    );
    expect(opening).toBe("Write to hi@school.test or ring. <b>x</b>");
  });

  test("that is nested too deep is shown as it was typed", () => {
    expect(renderMarkdown(`${">".repeat(6000)}<b>`).html).toBe(`<p>${"&gt;".repeat(6000)}&lt;b&gt;</p>`);
  });

  test("never holds script, and loads nothing from another site", () => {
    const addresses = [
      "javascript:x",
      "JaVa&#x09;script:x",
      "data:text/html,x",
      "//far.test/x",
      "/\\far.test",
      '"onload="x',
    ];
    const pieces = [
      ...addresses.flatMap((to) => [`[a](${to})`, `![a](${to})`, `<${to}>`, `[r]\n\n[r]: ${to}\n`]),
      ...["<script>x</script>", "<img src=x onerror=x>", "<svg/onload=x>", "{x}", "\n", "\n\n", "> ", "`", "*"],
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces)), (parts) => {
        visit(fromHtml(renderMarkdown(parts.join("")).html, { fragment: true }), "element", (node) => {
          expect(node.tagName).toMatch(/^(p|a|img|span|br|hr|blockquote|pre|code|em|strong|ul|li)$/);
          const { href = "/", src = "/", alt: _alt, className: _class, ...others } = node.properties;
          expect(others).toEqual({});
          expect(new URL(href, "https://here.test").protocol).toMatch(/^(https|mailto):$/);
          expect(new URL(src, "https://here.test").host).toBe("here.test");
        });
      }),
    );
  });
});

describe("a logo", () => {
  const take = (file: string | Buffer) => takePicture("logo", Buffer.from(file));

  test("becomes the same pixels however its SVG was saved, and whatever script it holds", async () => {
    const { hash, bytes } = await take(disc("red"));
    expect(await sharp(bytes).metadata()).toMatchObject({ format: "png", width: 400, height: 400 });
    const prologue = `<?xml version="1.0"?>\r\n<!-- ${"made by an editor ".repeat(99)}-->\r\n`;
    for (const file of [
      `\ufeff${disc("red")}`,
      prologue + disc("red"),
      `\n ${disc("red")}`,
      disc("red").replace("<circle", "<script>alert(1)</script><circle onclick='alert(1)'"),
    ])
      expect((await take(file)).hash).toBe(hash);
  });

  test("takes in no file from the server's disk", async () => {
    const file = join(writeFiles(scratchFolder(), [["red.png", (await take(disc("red"))).bytes]]), "red.png");
    const { hash } = await take(svg(`<image href="file://${file}" width="10" height="10"/>`));
    expect(hash).toBe((await take(svg(""))).hash);
  });

  test("is given a backing only in a theme that would hide it", async () => {
    const lost = await Promise.all(["#111", "#fff", "#e8590c"].map(async (fill) => (await take(disc(fill))).lostIn));
    expect(lost).toEqual(["dark", "light", null]);
  });

  test("that is no picture, or half of one, is refused", async () => {
    const half = (await take(disc("red"))).bytes.subarray(0, 900);
    for (const file of ["<html></html>", "", half]) expect(await outcome(take(file))).toBe("bad-logo");
  });
});

test("the sitemap has each page in the languages that it is written in", () => {
  const xml = sitemapXml(fixture.current, new School({ "terms.ru": "Условия" }, []), "https://school.test");
  const paths = [...xml.matchAll(/<loc>https:\/\/school.test(.*?)<\/loc>/g)].map(([, path]) => path);
  const inBoth = [
    "",
    "/playground",
    "/glossary/pipelines",
    ...["", "/loads", "/retries", "/sealed"].map((end) => `/courses/pipelines${end}`),
  ];
  const inRussian = ["/terms", "/courses/solo", "/courses/solo/intro"];
  expect(paths.sort()).toEqual(
    [...inBoth.map((path) => `/en${path}`), ...[...inBoth, ...inRussian].map((path) => `/ru${path}`)].sort(),
  );
});

describe("a public folder", () => {
  const names = [
    "public/a b.txt",
    "public/.well-known/security.txt",
    "public/.env",
    "public/.git/config",
    "public/gone",
    "secret",
  ];
  const root = writeFiles(
    scratchFolder(),
    names.map((name) => [name, name]),
  );
  symlinkSync(join(root, "secret"), join(root, "public/link"));

  test.each(["/a%20b.txt", "/.well-known/security.txt"])("serves %s", async (path) => {
    expect(readFileSync(await findPublicFile(["none", root], path), "utf8")).toBe(`public${decodeURI(path)}`);
  });

  test.each(["/.env", "/.git/config", "/link", "/../secret", "/%2e%2e%2fsecret", "/.well-known", "/a%00"])(
    "does not serve %s",
    async (path) => expect(await findPublicFile([root], path)).toBeUndefined(),
  );

  test("of a clone leaves none of its files to Next", async () => {
    const send = await publicFiles(fixture, root);
    rmSync(join(root, "public/gone"));
    const server = createServer(
      async (request, response) => (await send(request, response)) || response.writeHead(204).end(),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const statusOf = async (path) => (await fetch(`http://127.0.0.1:${server.address().port}${path}`)).status;
    const paths = ["/a%20b.txt", "/.env", "/%2Egit/config", "/link", "/gone", "/en"];
    expect(await Promise.all(paths.map(statusOf))).toEqual([200, 404, 404, 404, 404, 204]);
  });
});
