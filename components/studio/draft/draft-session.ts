import { type ApiResult, callApi } from "@/lib/api/call-api";
import type { Problem } from "@/lib/content/model";
import { studioApi } from "@/lib/studio/addresses";
import type { Acted, Action, DraftReport, DraftState } from "@/lib/studio/api";
import { ask, type Refused, refusal } from "./ask";
import { OpenFiles } from "./open-files";

const LOOK_EVERY_MS = 4000;

export interface Place {
  lesson: string | undefined;
  /** Without one, the lesson's text. */
  file?: string;
  line?: { line: number };
}

export interface DraftView {
  draft: DraftState;
  place: Place;
  report?: DraftReport;
  /** Those of the last check that loading does not find. A file's go when it is next saved. */
  checked: Problem[];
  /** Why the draft's state, or its report, could not be fetched. */
  trouble?: Refused;
  reportTrouble?: Refused;
  /** Rises when the preview is out of date. */
  edition: number;
}

export const allProblems = ({ report, checked }: Pick<DraftView, "report" | "checked">): Problem[] => [
  ...(report?.problems ?? []),
  ...checked,
];

/** The studio page's copy of a draft, kept in step with the server and so with the other authors. */
export class DraftSession {
  view: DraftView;
  readonly files: OpenFiles;
  readonly #listeners = new Set<() => void>();
  #wanted: Place | undefined;
  #asked = 0;
  #answered = 0;
  #isOwnChange = false;
  #reporting: Promise<void> | undefined;

  constructor(
    readonly courseId: string,
    draft: DraftState,
    place: Place,
  ) {
    this.view = { draft, place, checked: [], edition: 0 };
    this.files = new OpenFiles(courseId, { change: () => this.#set({}), saved: (path) => this.#saved(path) });
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Returns the way to stop. */
  start(): () => void {
    const listeners = new AbortController();
    const look = () => {
      if (document.hidden) return;
      this.files.resume();
      void this.refresh();
    };
    const timer = setInterval(() => document.hidden || void this.refresh(), LOOK_EVERY_MS);
    for (const moment of ["online", "pagehide", "visibilitychange"])
      addEventListener(moment, () => this.files.flush(), listeners);
    addEventListener("online", look, listeners);
    addEventListener(
      "beforeunload",
      (event) => this.files.unsaved.some(([, sync]) => sync.atRisk) && event.preventDefault(),
      listeners,
    );
    look();
    return () => {
      clearInterval(timer);
      listeners.abort();
    };
  }

  /** Another lesson is shown once its files are known. */
  async go(place: Place): Promise<void> {
    this.#wanted = place.lesson === this.view.place.lesson ? undefined : place;
    if (this.#wanted) await this.refresh();
    else this.#set({ place });
  }

  goToFile(file: string, line?: number): Promise<void> {
    const { draft, place } = this.view;
    const lesson = draft.lessons.find((slug) => file.startsWith(`courses/${draft.slug}/${slug}/`)) ?? place.lesson;
    return this.go({ lesson, file, line: line === undefined ? undefined : { line } });
  }

  async refresh(): Promise<void> {
    const asked = ++this.#asked;
    const { lesson = "" } = this.#wanted ?? this.view.place;
    const answer = await callApi<DraftState>("GET", `${studioApi(this.courseId)}?${new URLSearchParams({ lesson })}`);
    // Answers may overtake one another, and another lesson may have been chosen meanwhile.
    if (asked < this.#answered || lesson !== ((this.#wanted ?? this.view.place).lesson ?? "")) return;
    this.#answered = asked;
    if (!answer.ok) return this.#set({ trouble: answer });
    const draft = answer.data;
    const isNews = draft.key !== this.view.draft.key && !this.#isOwnChange;
    this.#isOwnChange = false;
    const place = this.#wanted ?? this.view.place;
    this.#wanted = undefined;
    this.#set({ draft, place, trouble: undefined, edition: this.view.edition + Number(isNews) });
    this.files.follow(draft.files);
    void this.report();
    const listed = this.view.report?.sections.flatMap(({ lessons }) => lessons.map(({ slug }) => slug));
    const first = listed?.find((slug) => draft.lessons.includes(slug)) ?? draft.lessons[0];
    // The file stays in the editor if it has text to save.
    if (first && !draft.lessons.includes(lesson)) await this.go({ lesson: first, file: place.file });
  }

  /** Resolves once the report is of the draft as this page knows it. */
  report(): Promise<void> {
    const fetchReport = async () => {
      let asked: string | undefined;
      while (![asked, this.view.reportTrouble ? undefined : this.view.report?.key].includes(this.view.draft.key)) {
        asked = this.view.draft.key;
        const answer = await ask<DraftReport>(this.courseId, "GET", "/report");
        this.#set(answer.ok ? { report: answer.data, reportTrouble: undefined } : { reportTrouble: answer });
      }
    };
    this.#reporting ??= fetchReport().finally(() => {
      this.#reporting = undefined;
    });
    return this.#reporting;
  }

  /** Saves what was typed, makes a change to the draft, and shows its effects. */
  async change<Data>(method: "POST" | "DELETE", route: string, input: object): Promise<ApiResult<Data>> {
    if (!(await this.files.settle())) return refusal("unsaved");
    const answer = await ask<Data>(this.courseId, method, route, input);
    if (answer.ok) this.#set({ checked: [] });
    await this.refresh();
    return answer;
  }

  act(action: Action): Promise<ApiResult<Acted>> {
    return this.change("POST", "/actions", { action });
  }

  showChecked(problems: Problem[]): void {
    const loading = new Set(this.view.report?.problems.map((problem) => JSON.stringify(problem)));
    this.#set({ checked: problems.filter((problem) => !loading.has(JSON.stringify(problem))) });
  }

  #saved(path: string): void {
    this.#isOwnChange = true;
    this.#set({ edition: this.view.edition + 1, checked: this.view.checked.filter(({ file }) => file !== path) });
    void this.refresh();
  }

  #set(change: Partial<DraftView>): void {
    this.view = { ...this.view, ...change };
    for (const listener of this.#listeners) listener();
  }
}
