export const VIEW_COOKIE = "runtwice-view";

/** Whose view of the site an author can choose. */
export const views = ["author", "unpaid", "signed-out"] as const;
