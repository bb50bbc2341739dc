import type { Language } from "@/lib/i18n/languages";
import { type Bilingual, type Draft, inLanguages, permanentId, textFiles, yamlFile } from "./draft";
import { schemaComment } from "./json-schemas";

export function courseDraft(name: string, title: Bilingual, languages: Language[]): Draft {
  const description = { en: "Say what a learner can do after this course.", ru: "Расскажите, чему научит этот курс." };
  const fields = {
    id: permanentId(name),
    languages,
    title: inLanguages(title, languages),
    description: inLanguages(description, languages),
    sections: [{ title: inLanguages({ en: "Basics", ru: "Основы" }, languages), lessons: [] }],
  };
  const price = "# Shown at the paywall of lessons that are not free:\n# price: { amount: 500, currency: RUB }\n";
  return { "course.yaml": yamlFile(schemaComment("course", 2), fields) + price };
}

export function lessonDraft(name: string, title: Bilingual, languages: Language[], paid: boolean): Draft {
  const paywall = paid ? "<Paywall />\n\n" : "";
  const en = `## Try it

This sandbox is a real PostgreSQL. Press Run, then change the query and run it again.

<Sandbox file="example.sql" />

Kazan's parcels weigh <Figure of="example.sql" row="Kazan" column="grams" /> g.

${paywall}## What to remember

<Callout kind="note">
That figure comes from the example's recorded outcome. When you change the example, run \`runtwice check --update\`.
</Callout>
`;
  const ru = `## Попробуйте

В этой песочнице работает настоящий PostgreSQL. Выполните запрос, затем измените его и выполните снова.

<Sandbox file="example.sql" />

Посылки в Казань весят <Figure of="example.sql" row="Kazan" column="grams" /> г.

${paywall}## Что запомнить

<Callout kind="note">
Это число взято из записанного результата примера. Изменив пример, запустите \`runtwice check --update\`.
</Callout>
`;
  return {
    "lesson.yaml": yamlFile(schemaComment("lesson", 3), {
      id: permanentId(name),
      level: "beginner",
      minutes: 10,
      free: !paid,
    }),
    "example.sql": `SELECT city, sum(grams) AS grams
FROM (VALUES ('Kazan', 1200), ('Kazan', 300), ('Omsk', 800)) AS parcels (city, grams)
GROUP BY city
ORDER BY city;
`,
    ...textFiles(languages, title, { en, ru }),
  };
}

export function datasetDraft(name: string): Draft {
  return {
    [`${name}.sql`]: `-- Every sandbox with dataset="${name}" starts from what this file leaves.
CREATE TABLE parcels (
  parcel_id int PRIMARY KEY,
  sent_on   date NOT NULL,
  city      text NOT NULL,
  grams     int NOT NULL
);

\\copy parcels FROM '${name}-parcels.csv' WITH (FORMAT csv, HEADER)
`,
    [`${name}-parcels.csv`]: `parcel_id,sent_on,city,grams
1,2026-06-01,Kazan,1200
2,2026-06-01,Kazan,300
3,2026-06-01,Omsk,800
4,2026-06-02,Omsk,450
`,
  };
}
