export interface Note {
  text: string;
  /** Rises with each save, so that a stale tab cannot overwrite newer text. 0 before the first. */
  revision: number;
}

/** When it was not saved, `note` is the newer one that stood in the way. */
export interface NoteSave {
  saved: boolean;
  note: Note;
}

export const maxNoteLength = 50_000;
