/** Where the browser keeps a note that has not been saved yet. `path` is where it is sent. */
export const unsentNoteKey = (userId: string, path: string) => `note:${userId}:${path}`;
