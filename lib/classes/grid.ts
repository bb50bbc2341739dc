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
      key: `exercise:${exercise.id}`,
      exercise,
    })),
  }));

  const rows = activity.members.map((member): StudentRow => {
    const tallies = activity.tallies.get(member.id);
    const help = activity.help.get(member.id);
    const visits = activity.visits.get(member.id);
    const entries = groups.flatMap(({ deadline, lesson, exercises }): Entry[] => {
      const cells = exercises.map((column) => ({
        column,
        ...exerciseCell(deadline, tallies?.get(column.exercise.id), help?.get(column.exercise.id)),
      }));
      return [{ column: lesson, ...lessonCell(deadline, cells, visits?.get(lesson.lesson.id)) }, ...cells];
    });
    const times = [...(tallies?.values() ?? []), ...(visits?.values() ?? [])].map(({ activeAt }) => activeAt);
    const passed = entries.filter(({ column, finishedAt }) => column.exercise && finishedAt !== null).length;
    return { ...member, activeAt: times.length > 0 ? Math.max(...times) : null, passed, entries };
  });
  return { columns: groups.flatMap(({ lesson, exercises }) => [lesson, ...exercises]), rows, now };
}

export const titleOf = ({ exercise, lesson }: GridColumn) => (exercise ?? lesson).title;
