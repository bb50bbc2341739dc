import type { Language } from "@/lib/i18n/languages";
import type { ExampleOutcome, Outcomes } from "../examples/outcomes";
import { cleanPath } from "../files/folder";
import { UPDATE_ADVICE } from "../files/json-file";
import { type FigureValue, formatFigure } from "./format-figure";
import { fromDag } from "./from-dag";
import { fromPython } from "./from-python";
import { fromSql } from "./from-sql";
import { type FigureProps, NoFigure, own, refuseProps } from "./lookup";

/** The text of a `<Figure>`, or why the recorded outcomes do not hold it. */
export function resolveFigure(
  props: FigureProps,
  outcomes: Outcomes,
  language: Language,
): { text: string } | { fault: string } {
  try {
    const outcome = own(outcomes, cleanPath(props.of));
    if (!outcome) throw new NoFigure(`"${props.of}" has no recorded outcome. ${UPDATE_ADVICE}`);
    return { text: formatFigure(valueIn(outcome, props), language, props.raw ?? false) };
  } catch (error) {
    if (error instanceof NoFigure) return { fault: `<Figure>: ${error.message}` };
    throw error;
  }
}

function valueIn(outcome: ExampleOutcome, props: FigureProps): FigureValue {
  if (outcome.kind === "python") return fromPython(outcome, props);
  refuseProps(props, ["line", "file"], "is for <Python> examples");
  return outcome.kind === "sql" ? fromSql(outcome, props) : fromDag(outcome, props);
}
