import { type PythonOutcome, RECORDED_ROWS } from "../examples/outcomes";
import { cleanPath } from "../files/folder";
import { suggestion } from "../problems";
import type { FigureValue } from "./format-figure";
import { fromResult } from "./from-sql";
import { type FigureProps, lacking, named, nth, refuseProps } from "./lookup";

export function fromPython({ runs, queries }: PythonOutcome, props: FigureProps): FigureValue {
  refuseProps(props, ["statement", "session", "dag", "task", "mapIndex", "xcom"], "is not for <Python> examples");
  if (props.query !== undefined) {
    refuseProps(props, ["run", "line", "file"], 'does not go with "query", which is recorded after the last run');
    return fromResult(named(queries, props.query, "recorded query"), props);
  }
  refuseProps(props, ["row", "column"], 'needs "query"');
  const { printed, rest, error, files = {} } = nth(runs, props.run, "run");
  const { line, show } = props;
  if (props.file !== undefined) {
    refuseProps(props, ["line"], 'does not go with "file"');
    const file = named(files, cleanPath(props.file), "written file");
    return show === "bytes" || show === "lines" ? String(file[show]) : lacking('Add show="lines" or show="bytes".');
  }
  if (show === "error") return error ?? lacking("The example ends with no error.");
  if (show) lacking(`Printed output has no "${show}".`);
  if (typeof line !== "string") {
    if (rest && line !== undefined && line > RECORDED_ROWS)
      lacking(`Only the first ${RECORDED_ROWS} lines can be chosen by number.`);
    return nth(printed, line, "printed line").trim();
  }
  const texts = printed.map((text) => text.trim());
  // "Kazan" must not find "Kazanka", nor "day 1" find "day 12".
  const goesOn = (text: string) => /[\p{L}\p{N}]{2}/u.test(text.slice(line.length - 1, line.length + 1));
  const [found, ...others] = texts.filter((text) => text.startsWith(line) && !goesOn(text));
  if (found === undefined) return lacking(`No printed line starts with "${line}".${suggestion(line, texts)}`);
  if (others.length > 0) lacking(`Several printed lines start with "${line}". Choose one with line={n}.`);
  return found.slice(line.length).replace(/^[\s:=]+/, "");
}
