import { clsx } from "clsx";
import { ChevronRight, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useLanguage } from "@/components/i18n/use-language";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { isRecord } from "@/lib/content/file-names";
import { inLanguage } from "@/lib/i18n/languages";
import type { Action, OutlineLesson } from "@/lib/studio/api";
import { exerciseNames, lessonFolder, namesIn } from "../draft/paths";
import { useStudio } from "../draft/use-studio";
import { Row } from "./rows";
import type { Wish } from "./wishes";

interface Props {
  /** The file in the editor. */
  shown: string | undefined;
  onOpen(path: string): void;
  onWish(wish: Wish): void;
  onMove(action: Action): void;
}

/** The course's lessons, with the open one's files and exercises, and its data. */
export function Contents(props: Props) {
  const t = useTranslations("studio");
  const locale = useLanguage();
  const view = useStudio();
  const { draft, report } = view;
  const course = `courses/${draft.slug}/`;
  const sections = (report?.sections ?? []).map(({ title, lessons }) => ({
    title: inLanguage(title, locale),
    lessons,
  }));
  const listed = new Set(sections.flatMap(({ lessons }) => lessons.map(({ slug }) => slug)));
  const others = draft.lessons
    .filter((slug) => !listed.has(slug))
    .map((slug) => ({ slug, title: undefined, exercises: [] }));
  if (others.length > 0)
    sections.push({ title: t(report ? "contents.unlisted" : "contents.lessons"), lessons: others });
  const own = namesIn(view, course).filter((name) => !draft.lessons.includes(name.split("/")[0] ?? ""));
  const wish = (wished: Wish) => (
    <Button variant="ghost" size="sm" onClick={() => props.onWish(wished)}>
      <Plus />
      {t(`wishes.${wished.to}`)}
    </Button>
  );

  return (
    <nav aria-label={t("panes.contents")} className="space-y-4 p-2 pb-40 text-sm">
      <Files {...props} folder={course} names={own} />
      {sections.map(({ title, lessons }, index) => (
        <Group key={index} title={title}>
          {lessons.map((lesson) => (
            <LessonRows key={lesson.slug} {...props} lesson={lesson} />
          ))}
        </Group>
      ))}
      {wish({ to: "addLesson" })}
      <Group title={t("contents.data")}>
        {["datasets/", "packages/"].map((folder) => (
          <Files key={folder} {...props} folder={folder} names={namesIn(view, folder)} />
        ))}
        <div className="flex flex-col items-start">
          {wish({ to: "addDataset" })}
          {wish({ to: "upload", folder: "datasets/" })}
        </div>
      </Group>
    </nav>
  );
}

/** An open lesson may lie far down the list. */
function reveal(files: HTMLElement | null): void {
  files?.firstElementChild?.scrollIntoView({ block: "nearest" });
}

function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div>
      <h2 className="eyebrow px-2 pb-1">{title}</h2>
      {children}
    </div>
  );
}

/** Texts come first, and what a check writes last. */
function Files({ folder, names, shown, onOpen }: Props & { folder: string; names: string[] }) {
  const rank = (name: string) => (name.endsWith(".mdx") ? 0 : isRecord(folder + name) ? 2 : 1);
  return names
    .toSorted((a, b) => rank(a) - rank(b))
    .map((name) => (
      <Row
        key={name}
        path={folder + name}
        isCurrent={folder + name === shown}
        onClick={() => onOpen(folder + name)}
        className={clsx("font-mono text-xs", rank(name) === 2 && "text-muted")}
      >
        <span className="wrap-anywhere">{name}</span>
      </Row>
    ));
}

function useMenu({ onWish, onMove }: Props) {
  const t = useTranslations("studio");
  const wishes = (list: Wish[]) =>
    list.map((wish) => (
      <MenuItem key={wish.to} onClick={() => onWish(wish)}>
        {t(`wishes.${wish.to}`)}
      </MenuItem>
    ));
  const menu = (name: string, move: (step: -1 | 1) => Action, list: Wish[]) => ({
    label: t("contents.actions", { name }),
    items: (
      <>
        <MenuItem onClick={() => onMove(move(-1))}>{t("contents.up")}</MenuItem>
        <MenuItem onClick={() => onMove(move(1))}>{t("contents.down")}</MenuItem>
        {wishes(list)}
      </>
    ),
  });
  return { wishes, menu };
}

function LessonRows({ lesson: { slug, title, exercises }, ...props }: Props & { lesson: OutlineLesson }) {
  const t = useTranslations("studio");
  const locale = useLanguage();
  const view = useStudio();
  const { wishes, menu } = useMenu(props);
  const isOpen = view.place.lesson === slug;
  const folder = `courses/${view.draft.slug}/${slug}/`;
  const name = title ? inLanguage(title, locale) : slug;
  const existing = isOpen ? exerciseNames(view) : [];
  const ordered = new Set([
    ...exercises.map((each) => each.name).filter((each) => existing.includes(each)),
    ...existing,
  ]);
  return (
    <>
      <Row
        path={folder}
        isExpanded={isOpen}
        onClick={() => view.session.go({ lesson: slug })}
        className={clsx(isOpen && "font-semibold text-ink")}
        menu={menu(name, (step) => ({ do: "move-lesson", lesson: slug, step }), [{ to: "removeLesson", lesson: slug }])}
      >
        <span className="wrap-anywhere leading-snug">{name}</span>
      </Row>
      {isOpen && (
        <div ref={reveal} className="mb-2 ml-3 border-l pl-1.5">
          <Files
            {...props}
            folder={folder}
            names={namesIn(view, folder).filter((file) => !/^exercises\/[^/]+\//.test(file))}
          />
          {[...ordered].map((own) => {
            const known = exercises.find((each) => each.name === own);
            return (
              <ExerciseRows key={own} {...props} name={own} title={known ? inLanguage(known.title, locale) : own} />
            );
          })}
          <Menu
            align="start"
            trigger={
              <>
                <Plus />
                {t("contents.add")}
              </>
            }
          >
            {wishes([{ to: "addExercise" }, { to: "addFile", folder }, { to: "upload", folder }])}
          </Menu>
        </div>
      )}
    </>
  );
}

function ExerciseRows({ name, title, ...props }: Props & { name: string; title: string }) {
  const view = useStudio();
  const { menu } = useMenu(props);
  const [isToggled, setToggled] = useState<boolean>();
  const folder = `${lessonFolder(view)}exercises/${name}/`;
  const isOpen = isToggled ?? props.shown?.startsWith(folder) ?? false;
  const lesson = view.place.lesson ?? "";
  return (
    <>
      <Row
        path={folder}
        isExpanded={isOpen}
        onClick={() => setToggled(!isOpen)}
        menu={menu(title, (step) => ({ do: "move-exercise", lesson, name, step }), [
          { to: "addFile", folder },
          { to: "upload", folder },
          { to: "removeExercise", name },
        ])}
      >
        <ChevronRight className={clsx("-ml-1 text-muted", isOpen && "rotate-90")} />
        <span className="wrap-anywhere leading-snug">{title}</span>
      </Row>
      {isOpen && (
        <div className="ml-3 border-l pl-1.5">
          <Files {...props} folder={folder} names={namesIn(view, folder)} />
        </div>
      )}
    </>
  );
}
