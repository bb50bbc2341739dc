export const courseHref = (locale: string, slug: string) => `/${locale}/courses/${encodeURIComponent(slug)}`;

export const exerciseAnchor = (name: string) => `exercise-${name}`;

export const exerciseHref = (locale: string, lesson: { path: string }, name: string) =>
  `/${locale}${lesson.path}#${exerciseAnchor(name)}`;
