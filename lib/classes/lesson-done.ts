/**
 * The one rule for an assigned lesson, for the student's list, the grid and the CSV alike: it is done once all of its
 * exercises are passed. Only a lesson with none is done by being marked so. Optional exercises are not counted.
 */
export function isLessonDone({ exercises, passed, marked }: { exercises: number; passed: number; marked: boolean }) {
  return exercises > 0 ? passed === exercises : marked;
}
