export const exercisePath = (id: string) => `/api/exercises/${encodeURIComponent(id)}`;

export const draftPath = (id: string) => `${exercisePath(id)}/draft`;

/** Where the browser keeps text that has not been saved yet. */
export const unsentDraftKey = (userId: string | undefined, id: string) => `exercise-draft:${userId ?? "guest"}:${id}`;
