import type { ExerciseEntry } from "@/lib/content/model";
import type { Db } from "@/lib/db/db";
import { readActivity } from "./activity";
import { type Assignment, exerciseIdsOf } from "./assignments";
import { type Cell, exerciseCell, lessonCell } from "./cells";

/** An assigned lesson, or one of its exercises. */
export interface GridColumn extends Assignment {
  key: string;
  exercise: ExerciseEntry | null;
}

export interface Entry extends Cell {
  column: GridColumn;
}

export interface StudentRow {
  id: string;
  name: string;
  email: string;
  emailConfirmed: boolean;
  joinedAt: number;
  /** The last attempt, or visit to an assigned lesson. */
  activeAt: number | null;
  /** How many exercises, not counting disputed passes. */
  passed: number;
  /** One for each column, in order. */
  entries: Entry[];
}

export interface Grid {
  columns: GridColumn[];
  rows: StudentRow[];
  now: number;
}

/** Spelled out, since a spread is ten times slower and a large class has 100,000 cells. */
function inColumn(column: GridColumn, { state, late, verification, attempts, failures, finishedAt }: Cell): Entry {
  return { column, state, late, verification, attempts, failures, finishedAt };
}

/** With `userId`, the grid has that member's row only. */
export async function readGrid(
  db: Db,
  { classId, userId }: { classId: string; userId?: string },
  assigned: Assignment[],
  now = Date.now(),
): Promise<Grid> {
  const scope = { classId, userId, exerciseIds: exerciseIdsOf(assigned) };
  const activity = await readActivity(
    db,
    scope,
    assigned.map(({ lesson }) => lesson.id),
  );
  const groups = assigned.map((assignment) => ({
    deadline: { dueAt: assignment.dueAt?.getTime() ?? null, now },
    lesson: { ...assignment, key: `lesson:${assignment.lesson.id}`, exercise: null },
    exercises: assignment.lesson.exercises.map((exercise) => ({
      ...assignment,
      dueAt: exercise.optional ? null : assignment.dueAt,
      key: `exercise:${exercise.id}`,
      exercise,
    })),
  }));

  const neverDue = { dueAt: null, now };
  const rows = activity.map(({ member, tallies, help, visits, activeAt }): StudentRow => {
    const entries: Entry[] = [];
    for (const { deadline, lesson, exercises } of groups) {
      const cells = exercises.map((column) => {
        const { id, optional } = column.exercise;
        return inColumn(column, exerciseCell(optional ? neverDue : deadline, tallies.get(id), help.get(id)));
      });
      const required = cells.filter(({ column }) => !column.exercise?.optional);
      entries.push(inColumn(lesson, lessonCell(deadline, required, visits.get(lesson.lesson.id))), ...cells);
    }
    const passed = entries.filter(({ column, finishedAt }) => column.exercise && finishedAt !== null).length;
    return { ...member, activeAt, passed, entries };
  });
  return { columns: groups.flatMap(({ lesson, exercises }) => [lesson, ...exercises]), rows, now };
}

export const titleOf = ({ exercise, lesson }: GridColumn) => (exercise ?? lesson).title;
