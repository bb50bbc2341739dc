export const EDITOR_LINES = { minLines: 8, maxLines: 36 };
