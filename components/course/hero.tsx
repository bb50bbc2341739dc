import { useTranslations } from "next-intl";
import { useLanguage } from "@/components/i18n/use-language";
import { ContinueLink } from "@/components/progress/continue-link";
import { ButtonLink } from "@/components/ui/button";
import type { Course } from "@/lib/content/model";
import { RetryPicture } from "./retry-picture";

export function Hero({ course }: { course: Course | undefined }) {
  const t = useTranslations("lesson.home");
  return (
    <div className="grid grid-cols-1 items-center gap-x-16 gap-y-10 pt-2 sm:pt-8 lg:grid-cols-[minmax(0,1fr)_27rem]">
      <div>
        <p className="eyebrow">{t("eyebrow")}</p>
        <h1 className="mt-4 text-balance font-semibold text-4xl leading-[1.08] tracking-[-0.035em] sm:text-[3.5rem]">
          {t.rich("title", { twice: (words) => <span className="text-twice">{words}</span> })}
        </h1>
        <p className="mt-5 max-w-xl text-pretty text-lg text-muted leading-relaxed">{t("pitch")}</p>
        <HeroActions course={course} />
      </div>
      <RetryPicture />
    </div>
  );
}

export function HeroActions({ course }: { course: Course | undefined }) {
  const t = useTranslations("lesson.home");
  const locale = useLanguage();
  return (
    <div className="mt-8 flex flex-wrap gap-3 max-sm:*:grow">
      {course && <ContinueLink course={course} />}
      <ButtonLink size="lg" href={`/${locale}/playground`}>
        {t("playground")}
      </ButtonLink>
    </div>
  );
}
