import { useTranslations } from "next-intl";
import { InLanguage } from "@/components/i18n/in-language";
import { useLanguage } from "@/components/i18n/use-language";
import { Sentence } from "@/components/ui/sentence";
import type { Course, Term } from "@/lib/content/model";
import { inLanguage, type Language, languageShown } from "@/lib/i18n/languages";

/** The terms under their first letters, in the alphabet of the language that they are shown in. */
function byLetter(terms: Term[], language: Language): [letter: string, terms: Term[]][] {
  const { compare } = new Intl.Collator(language, { sensitivity: "base" });
  const nameOf = (term: Term) => inLanguage(term.name, language);
  const groups: [string, Term[]][] = [];
  for (const term of terms.toSorted((a, b) => compare(nameOf(a), nameOf(b)))) {
    const [letter = ""] = nameOf(term).toLocaleUpperCase(language);
    const last = groups.at(-1);
    if (last && compare(last[0], letter) === 0) last[1].push(term);
    else groups.push([letter, [term]]);
  }
  return groups;
}

export function Glossary({ course }: { course: Course }) {
  const t = useTranslations("lesson.glossary");
  const language = languageShown(course.languages, useLanguage());
  const groups = byLetter(course.glossary, language);
  return (
    <>
      <nav aria-label={t("letters")} className="-mx-2 mb-4 flex flex-wrap">
        {groups.map(([letter]) => (
          <a
            key={letter}
            href={`#letter:${letter}`}
            className="grid size-9 touch:size-11 place-items-center rounded-control font-medium text-accent hover:bg-hover"
          >
            {letter}
          </a>
        ))}
      </nav>
      {groups.map(([letter, terms]) => (
        <section key={letter}>
          <h2 id={`letter:${letter}`} className="mt-8 mb-2 border-b pb-2 font-semibold text-muted text-xl">
            {letter}
          </h2>
          <dl>
            {terms.map((term) => (
              <Entry key={term.id} term={term} language={language} original={course.languages[0] ?? language} />
            ))}
          </dl>
        </section>
      ))}
    </>
  );
}

function Entry({ term, language, original }: { term: Term; language: Language; original: Language }) {
  const t = useTranslations("lesson.glossary");
  const page = useLanguage();
  const originalName = inLanguage(term.name, original);
  const link = () => (
    <a href={`/${page}${term.lesson.path}`} className="text-accent underline underline-offset-2">
      <InLanguage text={term.lesson.title} />
    </a>
  );
  return (
    <div id={term.id} className="wrap-break-word -mx-3 rounded-card p-3 target:bg-accent-soft">
      <dt className="font-semibold text-ink">
        <InLanguage text={term.name} />
        {originalName !== inLanguage(term.name, language) && (
          <span className="font-normal text-muted">
            {" · "}
            <bdi lang={original}>{originalName}</bdi>
          </span>
        )}
      </dt>
      <dd className="mt-1 leading-relaxed">
        <InLanguage text={term.definition} as={Sentence} />
      </dd>
      <dd className="mt-1 text-muted text-sm">{t.rich("lesson", { link })}</dd>
    </div>
  );
}
